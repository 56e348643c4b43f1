"""Sudoku, as the shared code sees it."""

from collections.abc import Mapping

from purrplex.model.groups import Family, grouped
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Cells, Solution
from purrplex.model.tiers import Tier
from purrplex.model.words import Refusal
from purrplex.sudoku.board import BOXES, COLUMNS, DIGIT_BITS, ROWS, SIZE, Board
from purrplex.sudoku.board import parse as parse
from purrplex.sudoku.fingerprint import fingerprint as fingerprint
from purrplex.sudoku.making.generator import RECIPES
from purrplex.sudoku.making.generator import draft as draft
from purrplex.sudoku.solving import naive
from purrplex.sudoku.solving.rating import grade as grade
from purrplex.sudoku.solving.solver import search as search
from purrplex.sudoku.teaching.course import explain as explain

NAME: str = "sudoku"
VERSION: int = 1
SERVED: Mapping[int, tuple[Tier, ...]] = {SIZE: tuple(RECIPES)}
DEFAULT_SIZE: int = SIZE
WEEK: tuple[tuple[int, Tier], ...] = (
    (SIZE, "easy"),
    (SIZE, "easy"),
    (SIZE, "medium"),
    (SIZE, "medium"),
    (SIZE, "hard"),
    (SIZE, "hard"),
    (SIZE, "expert"),
)
ATTEMPTS: int = 100


def max_starters(size: int, tier: Tier) -> int:
    return 0


def is_connected(board: Board) -> bool:
    return True


def confirm(board: Board) -> Job[list[Solution]]:
    return [*(yield from naive.solutions(board))]


def dressing(board: Board) -> dict[str, object]:
    return {**grouped(Family("row", ROWS), Family("column", COLUMNS), Family("box", BOXES))}


def opening(board: Board) -> Cells:
    return list(board)


def answer(board: Board, solution: Solution) -> Cells:
    digits = parse([str(row) for row in solution], [])
    if not all(digits):
        raise Refusal("refused.argument", name="solution")
    return list(digits)


def entry(value: int) -> int:
    return value & DIGIT_BITS


def worth_revealing(value: int) -> bool:
    return True
