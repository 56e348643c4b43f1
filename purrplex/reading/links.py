"""Share codes: a game's name, a format version, then the board and a check in base 62.

Codes that people hold must open for ever, so a version is never changed: a new format takes a new number.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from string import ascii_letters, digits
from typing import NamedTuple, TypeAlias

from purrplex import games
from purrplex.model.puzzle import Rows, Starters
from purrplex.model.words import Refusal
from purrplex.reading.arguments import Arguments

PLAIN, COLOURED = 1, 2  # the versions: the second is the first, followed by the colours of the regions

# A game's `packing` module spells a board as a series of choices, each one of so many.
Choices: TypeAlias = Iterable[tuple[int, int]]
Take: TypeAlias = Callable[[int], int]

_DIGITS = digits + ascii_letters
_CHECK_LENGTH = 4
_LONGEST = 600
_NAMES = "|".join(games.NAMES)
_CODE = re.compile(r"([a-z]+)([0-9]{1,3})-([0-9a-zA-Z]+)")
_IN_TEXT = re.compile(
    rf"(?:#|%23)p(?:=|%3[dD])([\w-]*)|\b((?i:{_NAMES})[0-9]+-(?:[0-9a-zA-Z]{{8,}}|\w*\s*$))"
)


class Shared(NamedTuple):
    game: str
    rows: Rows
    starters: Starters
    colours: list[int]  # empty unless someone chose them


def encode(name: str, rows: Rows, starters: Starters, colours: Sequence[int] = ()) -> str:
    games.load(name).parse(rows, starters)
    packing, number = games.part(name, "packing"), 0
    choices = [*packing.pack(rows, starters), *(packing.pack_colours(rows, colours) if colours else ())]
    for choice, options in reversed(choices):
        number = number * options + choice
    code = f"{name}{COLOURED if colours else PLAIN}-{_spelled(number)}"
    return code + _check(code)


def decode(code: str) -> Shared:
    parts = _CODE.fullmatch(code) if len(code) <= _LONGEST else None
    if parts and int(parts[2]) > _latest_version(parts[1]):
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

    packing = games.part(name, "packing")
    rows, starters = packing.unpack(take)
    colours = packing.unpack_colours(take, len(rows)) if int(parts[2]) == COLOURED else []
    if number:
        raise Refusal("link.damaged")
    shared = Shared(name, rows, starters, colours)
    Arguments(shared._asdict()).board()
    return shared


def _latest_version(name: str) -> int:
    if name not in games.NAMES:
        return -1
    return COLOURED if hasattr(games.part(name, "packing"), "pack_colours") else PLAIN


def find(text: str) -> str | None:
    """The code in a line that holds a link or a bare code, even if it is cut short."""
    found = _IN_TEXT.search(text)
    if not found:
        return None
    name, dash, rest = (found[1] or found[2] or "").strip().partition("-")
    return name.lower() + dash + rest  # a phone gives the first letter a capital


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
