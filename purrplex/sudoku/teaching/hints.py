"""The next digit that follows from the digits on the board, with the eliminations that it needs."""

from purrplex.model.jobs import Job
from purrplex.model.puzzle import Cells, Frame, Hint
from purrplex.sudoku.board import CELLS, DIGIT_BITS, HOUSES, HOUSES_OF, Board
from purrplex.sudoku.solving.candidates import clues_of, house_and_digit, position_of
from purrplex.sudoku.solving.logic import rounds
from purrplex.sudoku.solving.proof import Deduction, deductions
from purrplex.sudoku.teaching.explain import steps
from purrplex.sudoku.teaching.wording import nudge


def deduce(board: Board, cells: Cells) -> Job[Hint | None]:
    """Notes are the player's own guesses, so only digits count."""
    seen = tuple(given or value & DIGIT_BITS for given, value in zip(board, cells, strict=True))
    start, trace = position_of(clues_of(seen)), []
    for each in rounds(start):
        trace.append(each)
        if each.rule.rank == 0:
            return _hint(seen, min((deductions(start, trace, [hit]) for hit in each.hits), key=_effort))
        yield None
    return None


def _effort(made: list[Deduction]) -> int:
    return sum(each.rule.weight + len(each.refutation.chain if each.refutation else ()) for each in made)


def _hint(seen: Board, made: list[Deduction]) -> Hint:
    frames = steps(seen, made)
    # For reasoning that starts in one cell, its box says where to look without giving it away.
    houses = [HOUSES_OF[need][2] if need in CELLS else house_and_digit(need)[0] for need in made[0].focus]
    return Hint(
        kind="deduction",
        rule=max((each.rule for each in made), key=lambda rule: rule.weight).name,
        nudge=Frame(
            text=nudge(made[0], houses), areas=[HOUSES[house] for house in houses], evidence=[], marks=[]
        ),
        frames=[*frames],
        move=frames[-1]["marks"][:1],
    )
