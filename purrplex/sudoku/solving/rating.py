"""The tier and score of a board, from the techniques that it needs."""

from purrplex.model.jobs import Job
from purrplex.model.puzzle import Grade
from purrplex.model.tiers import Tier
from purrplex.sudoku.board import Board, rows_of
from purrplex.sudoku.solving.candidates import clash, clues_of, digits_of, position_of
from purrplex.sudoku.solving.logic import Round, rounds

EASY_CLUES = 41  # over half the grid
WAVE_WEIGHT = 6  # for each round of singles that a trial has to follow
HARD_RANK = 2  # the highest that a hard puzzle needs


def tier_of(rank: int, clues: int) -> Tier:
    if rank == 0:
        return "easy" if clues >= EASY_CLUES else "medium"
    return "hard" if rank <= HARD_RANK else "expert"


def score_of(trace: list[Round], clues: int) -> int:
    """Mostly the hardest round, and a little for the length of the whole solve."""
    efforts = [each.rule.weight + WAVE_WEIGHT * each.hits[0].waves for each in trace]
    return (81 - clues + sum(efforts)) // 4 + 4 * max(efforts, default=0)


def grade(board: Board) -> Job[Grade]:
    clues = clues_of(board)
    if clash(clues):
        return Grade(0, None, None, (), [])
    trace = []
    for each in rounds(position_of(clues)):
        trace.append(each)
        if each.rule.rank:
            yield None
    score, names = score_of(trace, len(clues)), tuple(dict.fromkeys(each.rule.name for each in trace))
    placed = clues + [hit.placed for each in trace for hit in each.hits if hit.placed is not None]
    if len(placed) < len(board):
        return Grade(score, None, None, names, trace)
    tier = tier_of(max((each.rule.rank for each in trace), default=0), len(clues))
    return Grade(score, tier, rows_of(digits_of(placed)), names, trace)
