"""What the build refuses: a site over budget, and an offline file that knows an outside address."""

import gzip
import re
from collections.abc import Iterable
from typing import NamedTuple

FIRST_LOAD, OFFLINE_FILE, CACHED = "first load, gzipped", "offline file", "cached by the app, gzipped"
BUDGETS = {FIRST_LOAD: 60_000, OFFLINE_FILE: 7_500_000, CACHED: 5_800_000}

# Named, never loaded: XML namespaces, a link format that the import box reads, and what the notices cite.
LINKS = (
    "http://www.w3.org/",
    "https://puzz.link/p",
    "http://mozilla.org/MPL/2.0/",
    "http://www.apache.org/licenses/",
    "http://scripts.sil.org/OFL",
    "http://www.pythonlabs.com/logos.html",
    "http://hdl.handle.net/1895.22/1013",
    "https://github.com/googlefonts/nunito",
    "https://github.com/pyodide/pyodide",
)
ADDRESS = re.compile(r"\b(?:https?|wss?|ftp)://\w[^\s\"'`<>)\\]*", re.IGNORECASE)
LOAD = re.compile(
    r"""
    (?: \b(?:src|href) \s* [=:] \s* | url\( | @import \s* | import\( | fetch\( )   # what loads something
    \\? ["'`]?                                                                   # any quote, perhaps escaped
    ( //\w [^\s"'`<>)\\]* )                                                      # an address with no scheme
    """,
    re.VERBOSE,
)


class Measure(NamedTuple):
    name: str
    size: int

    def __str__(self) -> str:
        return f"{self.name}: {self.size:,} of {BUDGETS[self.name]:,} bytes"

    @property
    def over(self) -> bool:
        return self.size > BUDGETS[self.name]


def transferred(files: Iterable[bytes]) -> int:
    """The bytes that a host with ordinary gzip sends for these files."""
    return sum(min(len(data), len(gzip.compress(data, 6))) for data in files)


def outside_addresses(text: str) -> list[str]:
    found = {*ADDRESS.findall(text), *LOAD.findall(text)}
    return sorted(address for address in found if not address.startswith(LINKS))
