"""Opens what the user names: a file, or `-` for standard input."""

from collections.abc import Iterator
from functools import partial
from io import BufferedReader, TextIOWrapper

from purrplex.model.words import Refusal

STANDARD_INPUT = 0
LONGEST_LINE = 10_000_000  # a file may be of any length, but a line is held whole


def opened(name: str) -> BufferedReader:
    return open(STANDARD_INPUT, "rb", closefd=False) if name == "-" else open(name, "rb")


def lines_of(file: BufferedReader, name: str) -> Iterator[str]:
    next_line = partial(TextIOWrapper(file, encoding="utf-8-sig").readline, LONGEST_LINE)
    try:
        for number, line in enumerate(iter(next_line, ""), 1):
            if len(line) == LONGEST_LINE:
                raise Refusal("cli.long-line", file=name, line=number)
            yield line
    except UnicodeDecodeError:
        raise Refusal("cli.not-text", file=name) from None
