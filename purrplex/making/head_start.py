"""A head start: one piece of the solution, given before the first move."""

from purrplex.making.gate import Rejection, admit
from purrplex.model.game import Variant, required
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Answered, Puzzle, draft_of


def head_start(variant: Variant, puzzle: Answered) -> Job[Puzzle | None]:
    """The puzzle with a starter, proved and graded again. None if it has one, or the gate takes none."""
    choose = required(variant.starters, "starters").choose
    if puzzle.get("starters"):
        return None
    starter = yield from choose(variant.board(puzzle), puzzle["solution"])
    try:
        helped, _ = yield from admit(variant, draft_of(puzzle)._replace(starters=[starter]), {})
    except Rejection:
        return None
    return helped
