"""Opens what the user names: a file, or `-` for standard input."""

import sys
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper

from purrplex.words import Refusal


def opened(name: str) -> BufferedReader:
    return open(sys.stdin.fileno(), "rb", closefd=False) if name == "-" else open(name, "rb")


def lines_of(file: BufferedReader, name: str) -> Iterator[str]:
    try:
        yield from TextIOWrapper(file, encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal("cli.not-text", file=name) from None
