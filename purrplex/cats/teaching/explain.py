"""A whole solve in words, a step for each deduction."""

from purrplex.cats.board import Board
from purrplex.cats.solving.chains import trial_of
from purrplex.cats.solving.logic import TRIAL, Deduction
from purrplex.cats.teaching.wording import Narrator
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Frame, Grade, Step


def explain(board: Board, grade: Grade) -> list[Step]:
    narrator = Narrator(board)
    return [
        Step(**_frame(narrator, each), rule=each.hit.rule, rank=each.hit.rank, needs=list(each.needs))
        for each in grade.deductions
    ]


def _frame(narrator: Narrator, deduction: Deduction) -> Frame:
    hit = deduction.hit
    if hit.rank < TRIAL:
        return narrator.frame(hit)
    trial = finish(trial_of(narrator.board, deduction.before, hit.cleared.bit_length() - 1))
    assert trial, "the engine has refuted this cell"
    return trial.summary(narrator)
