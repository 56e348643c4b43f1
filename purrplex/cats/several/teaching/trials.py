"""Which trial a hint takes where the direct rules are stuck, and whether such hints make a grind."""

from purrplex.cats.board import Position
from purrplex.cats.several.board import Board
from purrplex.cats.several.solving.logic import QUICK, after, deduced, trial_hits
from purrplex.cats.several.teaching.deductions import deduction_of, with_refutation
from purrplex.model.jobs import Job
from purrplex.teaching.trace import Deduction, link_count

MOST_TRIALS = 3  # in a generated puzzle
MOST_LINKS = 4  # of each of them


def best_trial(board: Board, position: Position, *, short_only: bool = False) -> Job[Deduction | None]:
    """Of the short trials, the one that decides most. Failing those, the shortest."""
    outlooks = []
    for hit in (yield from trial_hits(board, position, deep=not short_only)):
        outlooks.append((deduced(board, after(board, position, [hit]), QUICK).open.bit_count(), hit))
        yield None
    long = []
    for _, hit in sorted(outlooks):
        if trial := with_refutation(board, deduction_of(board, hit, position)):
            if link_count(trial) <= MOST_LINKS:
                return trial
            long.append(trial)
        yield None
    return None if short_only else min(long, key=link_count, default=None)


def trials_needed(board: Board, position: Position) -> Job[int | None]:
    """By someone who follows the hints. None if they would be too many, or one too long."""
    for count in range(MOST_TRIALS + 1):
        position = deduced(board, position)
        if not position.open:
            return count
        if count == MOST_TRIALS or not (trial := (yield from best_trial(board, position, short_only=True))):
            break
        position = after(board, position, [trial.hit.hit])
    return None
