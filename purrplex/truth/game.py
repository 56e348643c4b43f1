"""The truth grid, as the shared code sees it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from purrplex.model.groups import grouped
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Cells, Rows, Solution, Starters
from purrplex.model.tiers import Tier
from purrplex.model.words import Refusal
from purrplex.truth import board as boards
from purrplex.truth.board import FALSE, TRUE, Board
from purrplex.truth.fingerprint import fingerprint as fingerprint
from purrplex.truth.making.generator import draft as draft
from purrplex.truth.solving import naive
from purrplex.truth.solving.rating import grade as grade
from purrplex.truth.solving.solver import search as search
from purrplex.truth.teaching.course import explain as explain

NAME: str = "truth"
VERSION: int = 1
SERVED: Mapping[int, tuple[Tier, ...]] = dict.fromkeys((4, 5, 6), ("easy", "medium", "hard", "expert"))
DEFAULT_SIZE: int = 5
WEEK: tuple[tuple[int, Tier], ...] = (
    (5, "easy"),
    (6, "easy"),
    (5, "medium"),
    (5, "medium"),
    (6, "medium"),
    (5, "hard"),
    (5, "expert"),
)
ATTEMPTS: int = 400


def max_starters(size: int, tier: Tier) -> int:
    return 0


def parse(rows: Rows, starters: Starters) -> Board:
    if starters:
        raise Refusal("truth.refused.starters")
    return boards.parse(rows)


def is_connected(board: Board) -> bool:
    return True


def confirm(board: Board) -> Job[list[Solution]]:
    return [*(yield from naive.solutions(board.rows()))]


def dressing(board: Board) -> dict[str, object]:
    """A character a cell: in `reach` the length of its ray, in `trues` its claim as a count of true cells.

    An `x` in `trues` stands for a claim that its ray is too short for.
    """
    return {
        **grouped(),
        "reach": "".join(str(ray.bit_count()) for ray in board.rays),
        "trues": "".join("x" if target < 0 else str(target) for target in board.targets),
    }


def opening(board: Board) -> Cells:
    return [0] * board.size**2


def answer(board: Board, solution: Solution) -> Cells:
    rows = [str(row) for row in solution]
    if [len(row) for row in rows] != [board.size] * board.size or "".join(rows).strip("TF"):
        raise Refusal("refused.argument", name="solution")
    return [TRUE if letter == "T" else FALSE for letter in "".join(rows)]


def entry(value: int) -> int:
    return value if value in (TRUE, FALSE) else 0


def worth_revealing(value: int) -> bool:
    """The board is solved when exactly the true cells are marked true, so only they are owed."""
    return value == TRUE


if TYPE_CHECKING:
    from purrplex.model.game import Rules
    from purrplex.truth import game

    _satisfies_the_protocol: Rules[Board] = game
