"""The figures that a request can name, how each starts a board, and the mix for one that names none."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import TypeAlias

from purrplex.cats.figures import pictures
from purrplex.cats.figures.patterns import PATTERNS, Pattern
from purrplex.cats.grid import Grid
from purrplex.cats.making import mirror, symmetric, tiles
from purrplex.cats.making.around import sketch_around
from purrplex.cats.making.sketch import Sketch
from purrplex.model.streams import Stream
from purrplex.model.tiers import TIERS, Tier

Start: TypeAlias = Callable[[Grid, int, Stream], Sketch | None]  # given the number of starter cats

PLAIN = "none"


def _around(pattern: Pattern, grid: Grid, starters: int, stream: Stream) -> Sketch | None:
    return sketch_around(grid, pattern(grid, stream), starters, stream)


STARTS: dict[str, Start] = {
    "mirror": mirror.mirrored,
    "turn": symmetric.turned,
    "diagonal": symmetric.folded,
    "repeats": tiles.repeated,
    **{name: partial(_around, pattern) for name, pattern in PATTERNS.items()},
    **{name: partial(_around, partial(pictures.placed, each)) for name, each in pictures.BY_NAME.items()},
}
NAMES = [PLAIN, "picture", "letter", *STARTS]
_LETTERS = [each.name for each in pictures.BY_NAME.values() if each.is_glyph]

# How often each is drawn, from tutorial to expert. A figure is left out where it seldom reaches the tier.
_WEIGHTS = {
    PLAIN: (4, 9, 8, 11, 9),
    "picture": (9, 12, 12, 10, 10),
    "letter": (3, 3, 2, 5, 4),
    "mirror": (0, 1, 2, 0, 1),
    "turn": (3, 5, 4, 3, 3),
    "diagonal": (0, 1, 1, 4, 3),
    "repeats": (1, 2, 2, 1, 1),
    "rings": (2, 1, 1, 0, 0),
    "spiral": (1, 1, 1, 0, 0),
    "stripes": (0, 1, 1, 0, 0),
    "stairs": (0, 1, 0, 0, 1),
}
_LARGEST = {"letter": 10, "stripes": 11, "stairs": 11}  # in the mix: they are lost on a larger board
_SMALLEST_HARD = {"mirror": 10, "repeats": 10, "turn": 8}  # below this, a hard board takes them too long


def least_size(wishes: Mapping[str, str]) -> int:
    if (name := wishes.get("figure", PLAIN)) == PLAIN:
        return 0
    return pictures.BY_NAME[name].least if name in pictures.BY_NAME else pictures.SMALLEST


@cache
def _mix(size: int, tier: Tier) -> list[str]:
    if size < pictures.SMALLEST:
        return [PLAIN]
    names = [name for name in _WEIGHTS if size <= _LARGEST.get(name, size)]
    if tier in ("hard", "expert"):
        names = [name for name in names if size >= _SMALLEST_HARD.get(name, size)]
    return [name for name in names for _ in range(_WEIGHTS[name][TIERS.index(tier)])]


@cache
def _pictures(size: int, tier: Tier) -> list[str]:
    """A hard board needs room around its picture, and a large board would dwarf the smallest."""
    largest = max(size - (tier in ("hard", "expert")), pictures.SMALLEST)
    smallest = pictures.SMALLEST + (size > 10)
    return [
        each.name
        for each in pictures.BY_NAME.values()
        if not each.is_glyph and smallest <= each.least <= largest
    ]


def chosen(wish: str | None, size: int, tier: Tier, stream: Stream) -> str:
    """One figure, or `PLAIN`."""
    name = wish or stream.choice(_mix(size, tier))
    if name == "letter":
        return stream.choice(_LETTERS)
    return stream.choice(_pictures(size, tier)) if name == "picture" else name
