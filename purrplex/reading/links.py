"""Share codes: a game's name, a format version, then the board and a check in base 62.

Codes that people hold must open for ever, so a version is never changed: a new format takes a new number.
"""

import re
from collections.abc import Callable, Iterable
from hashlib import blake2b
from string import ascii_letters, digits
from typing import NamedTuple, TypeAlias

from purrplex import games
from purrplex.model.puzzle import Rows, Starters
from purrplex.model.words import Refusal

VERSION = 1

# A game's `packing` module spells a board as a series of choices, each one of so many.
Choices: TypeAlias = Iterable[tuple[int, int]]
Take: TypeAlias = Callable[[int], int]

_DIGITS = digits + ascii_letters
_CHECK_LENGTH = 4
_LONGEST = 600
_NAMES = "|".join(games.NAMES)
_CODE = re.compile(r"([a-z]+)([0-9]{1,3})-([0-9a-zA-Z]+)")
_IN_TEXT = re.compile(rf"(?:#|%23)p(?:=|%3[dD])([\w-]*)|\b((?:{_NAMES})[0-9]+-(?:[0-9a-zA-Z]{{8,}}|\w*\s*$))")


class Shared(NamedTuple):
    game: str
    rows: Rows
    starters: Starters


def encode(name: str, rows: Rows, starters: Starters) -> str:
    games.load(name).parse(rows, starters)
    number = 0
    for choice, options in reversed(list(games.part(name, "packing").pack(rows, starters))):
        number = number * options + choice
    code = f"{name}{VERSION}-{_spelled(number)}"
    return code + _check(code)


def decode(code: str) -> Shared:
    parts = _CODE.fullmatch(code) if len(code) <= _LONGEST else None
    if parts and (int(parts[2]) > VERSION or parts[1] not in games.NAMES):
        raise Refusal("link.newer")
    if not parts or _check(code[:-_CHECK_LENGTH]) != code[-_CHECK_LENGTH:]:
        raise Refusal("link.damaged")
    name, number = parts[1], 0
    for digit in reversed(parts[3][:-_CHECK_LENGTH]):
        number = number * len(_DIGITS) + _DIGITS.index(digit)

    def take(options: int) -> int:
        nonlocal number
        number, choice = divmod(number, options)
        return choice

    rows, starters = games.part(name, "packing").unpack(take)
    if number:
        raise Refusal("link.damaged")
    games.load(name).parse(rows, starters)
    return Shared(name, rows, starters)


def find(text: str) -> str | None:
    """The code in a line that holds a link or a bare code, even if it is cut short."""
    found = _IN_TEXT.search(text)
    return (found[1] or found[2] or "").strip() if found else None


def _spelled(number: int) -> str:
    """Lowest digit first."""
    text = ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        text += _DIGITS[digit]
    return text


def _check(code: str) -> str:
    digest = int.from_bytes(blake2b(code.encode(), digest_size=8).digest())
    return _spelled(digest)[:_CHECK_LENGTH]
