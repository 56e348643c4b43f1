"""The tier and score of a board, from the techniques that it needs."""

from purrplex.model.jobs import Job
from purrplex.model.puzzle import Grade
from purrplex.model.tiers import Tier
from purrplex.sudoku.board import Board, rows_of
from purrplex.sudoku.solving.candidates import clash, clues_of, digits_of, position_of
from purrplex.sudoku.solving.logic import Round, is_proved, rounds
from purrplex.sudoku.solving.rules import PATTERNS, SUBSETS

EASY_CLUES = 41  # over half the grid
LENGTH_WEIGHT = 2  # for each strong link of a chain, and each round of singles that a trial has to follow
HARD_RANK = SUBSETS  # the highest that a hard puzzle needs


def tier_of(rank: int, clues: int) -> Tier:
    if rank == 0:
        return "easy" if clues >= EASY_CLUES else "medium"
    return "hard" if rank <= HARD_RANK else "expert"


def _effort(played: Round) -> int:
    """A pattern's weight allows for its length, which is always the same."""
    length = min(hit.length for hit in played.hits) if played.rule.rank > PATTERNS else 0
    return played.rule.weight + LENGTH_WEIGHT * length


def score_of(trace: list[Round], clues: int) -> int:
    """Mostly the hardest round, and a little for the length of the whole solve."""
    efforts = [*map(_effort, trace)]
    return (81 - clues + sum(efforts)) // 4 + 4 * max(efforts, default=0)


def grade(board: Board) -> Job[Grade]:
    clues = clues_of(board)
    if clash(clues):
        return Grade(0, None, None, (), [])
    trace = []
    for each in rounds(position_of(clues), proved=lambda: is_proved(board)):
        trace.append(each)
        if each.rule.rank:
            yield None
    score, names = score_of(trace, len(clues)), tuple(dict.fromkeys(each.rule.name for each in trace))
    placed = clues + [hit.placed for each in trace for hit in each.hits if hit.placed is not None]
    if len(placed) < len(board):
        return Grade(score, None, None, names, trace)
    tier = tier_of(max((each.rule.rank for each in trace), default=0), len(clues))
    return Grade(score, tier, rows_of(digits_of(placed)), names, trace)
