"""What a technique is, and what it reports."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from purrplex.sudoku.solving.candidates import AFTER, FIELD, OPTIONS_OF, WIDTH, Mask, Position

Node: TypeAlias = frozenset[int]  # a candidate, or a group of one digit's; it is true if any of them is

# A strong link: if the first node is false, the second is true. The needs say why. They are one need that has
# no other candidate, or the cells of an almost locked set.
Link: TypeAlias = tuple[Node, Node, tuple[int, ...]]
Chain: TypeAlias = tuple[Link, ...]  # each link's second node excludes the next one's first


class Hit(NamedTuple):
    """What a technique found: a candidate to place, or some to strike out."""

    base: tuple[int, ...]  # the needs that the reasoning starts from
    cover: tuple[int, ...] = ()  # the needs that their candidates are bound to meet as well
    placed: int | None = None
    struck: Mask = 0
    length: int = 0  # a chain's strong links, or the rounds of singles that a trial ran for
    pattern: Mask = 0  # the candidates that its explanation draws, where it cannot spare one
    fins: Mask = 0  # those that keep a fish from being plain, or a rectangle from having two solutions
    chain: Chain = ()
    closed: bool = False  # the chain's ends exclude each other, and it strikes all round that loop
    corners: tuple[int, ...] = ()  # a rectangle's cells

    @property
    def leaves(self) -> Mask:
        return ~self.struck if self.placed is None else AFTER[self.placed]


class Rule(NamedTuple):
    name: str
    rank: int
    weight: int  # how hard a person finds it
    find: Callable[[Position], list[Hit]]
    assumes_one_solution: bool = False


_RUN = 9 * WIDTH


@lru_cache(maxsize=1)  # one technique after another looks at the same position
def all_fields(position: Position) -> list[int]:
    """The candidates of every need, as nine bits each."""
    # Cut in two steps, so that most shifts are of a short integer.
    runs = [(position >> start) & ((1 << _RUN) - 1) for start in range(0, len(OPTIONS_OF) * WIDTH, _RUN)]
    shifts = range(0, _RUN, WIDTH)
    return [(run >> shift) & FIELD for run in runs for shift in shifts]
