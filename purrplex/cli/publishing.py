"""Writes the site into a folder, replacing only files that it wrote and that are unchanged."""

import os
import re
from base64 import b64decode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from purrplex.cli.website import OFFLINE_FILE
from purrplex.cli.writing import write_whole
from purrplex.model.words import Refusal

# A line for each file ever written to the folder, as sha256sum prints it.
RECORD = ".purrplex-files"
# These are there to be edited, and the game runs whatever they say.
HOST_SETTINGS = (".assetsignore", "_headers", "wrangler.jsonc")
# These name the others, so they change last.
ENTRY_POINTS = ("index.html", "sw.js")

# Version 1.0.0 left no record. Its service worker has the hash of every file but these three, which are
# known by the hash of what is left without the parts that differ from one computer's build to another's.
FIRST_RELEASE = {
    "index.html": "c6adffa60f2bb8899872b38d25dcceef",
    "sw.js": "d7ffe6b1d0bc0673f9b20847bb495532",
    OFFLINE_FILE: "6f3c445102059a2aa9fbcf231574375e",
}
VARIES_BY_BUILD = re.compile(
    rb"""
      (<script\ type="text/plain"\ data-asset=[^<]*</script>\s*)+  # the offline file's payload
    | assets/[\w./-]+                                             # a name with a hash in it
    | (sha256-|base64,)[\w+/=]+                                   # a hash, or the font
    | \b(version:"|size:)[0-9a-f]+                                # the build's hash, or a file's size
    | \b[A-Za-z]\b                                                # a name that the minifier chose
    """,
    re.VERBOSE,
)


def publish(files: Mapping[str, bytes], folder: Path, prune: bool = False) -> list[str]:
    """Returns the host settings that were kept as the user has them. `prune` removes earlier versions."""
    record = _read_record(folder)
    present = {name: _line_for(folder, name) for name in files if os.path.lexists(folder / name)}
    fresh = {name: _line(name, data) for name, data in files.items()}
    theirs = sorted(name for name, line in present.items() if line not in record and line != fresh[name])
    if in_the_way := [name for name in theirs if name not in HOST_SETTINGS]:
        raise Refusal("site.would-replace", folder=folder, files=in_the_way)

    changed = [name for name in files if name not in theirs and present.get(name) != fresh[name]]
    changed.sort(key=lambda name: name in ENTRY_POINTS)
    for name in changed:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    # The record goes first and keeps its old lines, so that a run that is killed can be run again.
    lines = "".join(f"{line}\n" for line in sorted(record | {*fresh.values()}))
    write_whole({folder / RECORD: lines.encode()} | {folder / name: files[name] for name in changed})
    if prune:
        for file in folder.glob("assets/**/*"):
            name = file.relative_to(folder).as_posix()
            if name not in files and _line_for(folder, name) in record:
                file.unlink()
    return theirs


def _line(name: str, data: bytes) -> str:
    return f"{sha256(data).hexdigest()}  {name}"


def _line_for(folder: Path, name: str) -> str | None:
    """None for a folder or a link, which we never write."""
    file = folder / name
    return _line(name, file.read_bytes()) if file.is_file() and not file.is_symlink() else None


def _read_record(folder: Path) -> set[str]:
    if (folder / RECORD).exists():
        return {*(folder / RECORD).read_text("utf-8", "replace").splitlines()}
    found = {name: (folder / name).read_bytes() for name in FIRST_RELEASE if (folder / name).is_file()}
    listed = re.findall(rb'"([\w./-]+)":"sha256-([\w+/]{43}=)"', found.get("sw.js", b""))
    return {f"{b64decode(digest).hex()}  {name.decode()}" for name, digest in listed} | {
        _line(name, data) for name, data in found.items() if outline(data) == FIRST_RELEASE[name]
    }


def outline(data: bytes) -> str:
    return sha256(VARIES_BY_BUILD.sub(b"", data)).hexdigest()[:32]
