"""Cats as a game: what the shared code calls."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from purrplex.cats.board import CAT, CROSS, EMPTY, Board, Position
from purrplex.cats.board import parse as parse
from purrplex.cats.colours import region_colours
from purrplex.cats.fingerprint import fingerprint as fingerprint
from purrplex.cats.grid import cells_of
from purrplex.cats.making.generator import draft as draft
from purrplex.cats.making.generator import max_starters as max_starters
from purrplex.cats.solving import naive
from purrplex.cats.solving.rating import grade as grade
from purrplex.cats.solving.solver import search as search
from purrplex.cats.teaching.course import explain as explain
from purrplex.model.groups import Family, grouped
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Cells, Solution
from purrplex.model.tiers import TIERS, Tier

NAME = "cats"
VERSION = 1
SERVED: Mapping[int, tuple[Tier, ...]] = {
    4: TIERS[:3],
    **dict.fromkeys(range(5, 9), TIERS),
    **dict.fromkeys(range(9, 12), TIERS[1:]),
    **dict.fromkeys(range(12, 15), TIERS[2:]),
}
DEFAULT_SIZE = 8
WEEK: tuple[tuple[int, Tier], ...] = (
    (7, "easy"),
    (7, "easy"),
    (8, "medium"),
    (8, "medium"),
    (9, "hard"),
    (9, "hard"),
    (8, "medium"),
)
ATTEMPTS = 1500


def is_connected(board: Board) -> bool:
    return board.is_connected()


def confirm(board: Board) -> Job[list[Solution]]:
    return [*(yield from naive.solve(board.rows(), board.starter_pairs()))]


def dressing(board: Board) -> dict[str, object]:
    """The groups are the units and, for the rule that cats do not touch, every 2×2 block."""
    size = board.size
    corners = [row * size + column for row in range(size - 1) for column in range(size - 1)]
    blocks = [[cell, cell + 1, cell + size, cell + size + 1] for cell in corners]
    split = {} if board.is_connected() else {"split": True}
    groups = grouped(
        Family("row", [*map(cells_of, board.grid.rows)]),
        Family("column", [*map(cells_of, board.grid.columns)]),
        Family("region", [*map(cells_of, board.regions)]),
        Family("touch", blocks),
    )
    return {**groups, "colours": region_colours(board), **split}


def opening(board: Board) -> Cells:
    return board.cells(board.start())


def answer(board: Board, solution: Solution) -> Cells:
    return board.cells(Position(0, board.cats_of(solution)))


def entry(value: int) -> int:
    return value if value in (CROSS, CAT) else EMPTY


def worth_revealing(value: int) -> bool:
    return value == CAT


if TYPE_CHECKING:
    from purrplex.cats import game
    from purrplex.model.game import Rules

    _satisfies_the_protocol: Rules[Board] = game
