"""Cats as a game: what the shared code calls."""

from collections.abc import Mapping

from purrplex.cats import naive
from purrplex.cats.board import CAT, CROSS, EMPTY, Board, Position, parse
from purrplex.cats.fingerprint import fingerprint
from purrplex.cats.generator import draft
from purrplex.cats.grid import cells_of, mask_of
from purrplex.cats.rating import grade
from purrplex.cats.solver import search
from purrplex.jobs import Job
from purrplex.puzzle import Cells, Grade, Hint, Solution, Step
from purrplex.tiers import TIERS, Tier
from purrplex.words import Refusal

__all__ = ["draft", "fingerprint", "grade", "parse", "search"]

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
ATTEMPTS = 400


def max_starters(size: int, tier: Tier) -> int:
    return 1


def is_connected(board: Board) -> bool:
    return board.is_connected()


def confirm(board: Board) -> Job[list[Solution]]:
    starters = [list(divmod(cat, board.size)) for cat in cells_of(board.starters)]
    return [*(yield from naive.solve(board.rows(), starters))]


def explain(board: Board, grade: Grade) -> list[Step]:
    from purrplex.cats.explain import explain

    return explain(board, grade)


def deduce(board: Board, cells: Cells) -> Job[Hint | None]:
    from purrplex.cats.hints import deduce

    return deduce(board, cells)


def dressing(board: Board) -> dict[str, object]:
    """The groups are the units and, for the rule that cats do not touch, every 2×2 block."""
    from purrplex.cats.colours import region_colours

    size = board.size
    corners = [row * size + column for row in range(size - 1) for column in range(size - 1)]
    blocks = [[cell, cell + 1, cell + size, cell + size + 1] for cell in corners]
    return {"groups": [*map(cells_of, board.units), *blocks], "colours": region_colours(board)}


def opening(board: Board) -> Cells:
    return board.cells(board.start())


def answer(board: Board, solution: Solution) -> Cells:
    size = board.size
    columns = [column for column in solution if type(column) is int and 0 <= column < size]
    if not len(solution) == len(columns) == size:
        raise Refusal("refused.argument", name="solution")
    return board.cells(Position(0, mask_of(row * size + column for row, column in enumerate(columns))))


def entry(value: int) -> int:
    return value if value in (CROSS, CAT) else EMPTY


def worth_revealing(value: int) -> bool:
    return value == CAT
