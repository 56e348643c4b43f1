"""All that two statements on one line force together, worked out on counts of cells."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from purrplex.truth.board import Board, CellSet, Claim, members, only
from purrplex.truth.position import Position, survey

# A pair's open cells: each statement itself, what both see, and what each sees alone.
Parts: TypeAlias = tuple[CellSet, CellSet, CellSet, CellSet, CellSet]


class Side(NamedTuple):
    """One statement of a pair, with the known cells taken out."""

    values: tuple[bool, ...]  # what the statement itself can still be
    missing: int  # true cells that its claim still asks for
    own: int  # open cells that only it sees, the other statement aside
    sees_other: bool  # whether the other statement is open and in its ray

    def fillings(self, value: bool, other: bool, shared_trues: int) -> list[int]:
        """The counts of true cells among its own that give the statement this value."""
        missing = self.missing - shared_trues - (self.sees_other and other)
        return [count for count in range(self.own + 1) if (count == missing) == value]


def live_pairs(board: Board, position: Position, among: CellSet) -> Iterator[tuple[int, int]]:
    """Statements on one line of which one sees the other, and whose claims are both still undecided."""
    holds, fails, _, _ = survey(board, position)
    live = (board.everything ^ holds ^ fails) & among
    for along in (live & board.upright, live & ~board.upright):
        for first in members(along):
            if partners := board.rays[first] & along:
                for second in members(partners):
                    if first < second:
                        yield first, second
                    elif not board.rays[second] & only(first):
                        yield second, first


def split(first: Claim, second: Claim, true: CellSet, false: CellSet) -> tuple[Side, Side, Parts]:
    undecided = ~(true | false)
    between = undecided & ~(first.cell | second.cell)
    shared = first.ray & second.ray & between
    first_own, second_own = first.ray & between ^ shared, second.ray & between ^ shared
    left, right = (
        Side(
            (True, False) if cell & undecided else (bool(cell & true),),
            trues - (ray & true).bit_count(),
            own.bit_count(),
            bool(ray & partner.cell & undecided),
        )
        for (cell, ray, trues), own, partner in ((first, first_own, second), (second, second_own, first))
    )
    return left, right, (first.cell & undecided, second.cell & undecided, shared, first_own, second_own)


@cache
def _outcomes(left: Side, right: Side, shared: int) -> tuple[tuple[int, bool], ...]:
    """The parts that are wholly true or wholly false in every way of satisfying both statements."""
    counts: list[set[int]] = [set(), set(), set(), set(), set()]
    for one in left.values:
        for other in right.values:
            for trues in range(shared + 1):
                left_own, right_own = left.fillings(one, other, trues), right.fillings(other, one, trues)
                if left_own and right_own:
                    way: list[list[int]] = [[one], [other], [trues], left_own, right_own]
                    for seen, more in zip(counts, way, strict=True):
                        seen.update(more)
    sizes = (1, 1, shared, left.own, right.own)
    return tuple((part, seen != {0}) for part, seen in enumerate(counts) if seen in ({0}, {sizes[part]}))


def forced(first: Claim, second: Claim, true: CellSet, false: CellSet) -> list[tuple[CellSet, bool]]:
    """Groups of open cells that the pair decides, each with its value."""
    left, right, parts = split(first, second, true, false)
    outcomes = _outcomes(left, right, parts[2].bit_count())
    return [(parts[part], value) for part, value in outcomes if parts[part]]
