"""A board of statements.

A set of cells is one integer with a byte for each cell, whose top bit marks membership. The same bytes
serve as counters, so that one addition tells every statement about a newly known cell.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from purrplex.bits import bits
from purrplex.puzzle import Cells, Rows
from purrplex.words import Refusal

CellSet: TypeAlias = int

SIZES = range(2, 9)
TRUE, FALSE = 1, 2
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Statement(NamedTuple):
    """The claim that exactly `number` cells in a direction are true ("T") or false ("F")."""

    direction: str
    number: int
    kind: str

    def __str__(self) -> str:
        return f"{self.direction}{self.number}{self.kind}"

    def trues(self, reach: int) -> int:
        """The same claim as a count of true cells, or -1 where the ray is too short for it."""
        if self.number > reach:
            return -1
        return self.number if self.kind == "T" else reach - self.number


def only(cell: int) -> CellSet:
    return 0x80 << 8 * cell


def cell_set(cells: Iterable[int]) -> CellSet:
    return sum(map(only, cells))


def members(cells: CellSet) -> list[int]:
    return [position >> 3 for position in bits(cells)]


@cache
def rays_of(size: int) -> tuple[dict[str, CellSet], ...]:
    """For each cell, the cells that lie in each direction from it."""
    return tuple(
        {
            direction: cell_set(
                (row + down * far) * size + column + across * far
                for far in range(1, size)
                if 0 <= row + down * far < size and 0 <= column + across * far < size
            )
            for direction, (down, across) in STEPS.items()
        }
        for row in range(size)
        for column in range(size)
    )


class Board:
    __slots__ = ("everything", "ones", "rays", "size", "statements", "targets", "upright", "watchers")

    def __init__(self, size: int, statements: Sequence[Statement]) -> None:
        self.size = size
        self.statements = tuple(statements)
        self.ones = int.from_bytes(b"\1" * size * size)
        self.everything = self.ones << 7
        self.rays: list[CellSet] = []
        self.targets: list[int] = []
        pointing = dict.fromkeys(STEPS, 0)
        around = rays_of(size)
        for cell, statement in enumerate(statements):
            ray = around[cell][statement.direction]
            self.rays.append(ray)
            self.targets.append(statement.trues(ray.bit_count()))
            pointing[statement.direction] |= 0x80 << 8 * cell
        up, down, left, right = pointing.values()
        self.upright = up | down
        # For each cell, a 1 in the byte of every statement that sees it.
        self.watchers = [
            (ray["U"] & down | ray["D"] & up | ray["L"] & right | ray["R"] & left) >> 7 for ray in around
        ]

    def rows(self) -> Rows:
        return [" ".join(map(str, self.statements[start : start + self.size])) for start in self._starts()]

    def solution(self, true: CellSet) -> list[str]:
        letters = "".join("T" if member else "F" for member in true.to_bytes(self.size**2, "little"))
        return [letters[start : start + self.size] for start in self._starts()]

    def cells(self, true: CellSet, false: CellSet) -> Cells:
        return list(((true >> 7) * TRUE + (false >> 7) * FALSE).to_bytes(self.size**2, "little"))

    def _starts(self) -> range:
        return range(0, self.size**2, self.size)


@cache
def _spellings(size: int) -> dict[str, Statement]:
    every = (Statement(way, number, kind) for way in STEPS for number in range(size) for kind in "TF")
    return {str(statement): statement for statement in every}


def parse(rows: Rows) -> Board:
    size = len(rows)
    if size not in SIZES:
        raise Refusal("truth.refused.size", count=size, least=SIZES[0], most=SIZES[-1])
    spellings = _spellings(size)
    statements = []
    for row, line in enumerate(rows, 1):
        words = line.split()
        if len(words) != size:
            raise Refusal("truth.refused.row", row=row, count=len(words), size=size)
        for column, word in enumerate(words, 1):
            if word not in spellings:
                raise Refusal(
                    "truth.refused.statement", row=row, column=column, text=word[:12], most=size - 1
                )
            statements.append(spellings[word])
    return Board(size, statements)
