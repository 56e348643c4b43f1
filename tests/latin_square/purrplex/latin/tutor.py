"""Hints and steps. A position is a board, and a hit is a cell with its digit."""

from itertools import islice
from typing import ClassVar

from purrplex.latin.rules import PEERS, SIZE, entered, singles

from purrplex.model.puzzle import Frame
from purrplex.model.words import Message
from purrplex.teaching.hints import place
from purrplex.teaching.tutor import BaseTutor


class Tutor(BaseTutor):
    RANKS: ClassVar = {"single": 0}
    size = SIZE

    @classmethod
    def is_value(cls, value):
        return 0 <= value <= SIZE

    def position(self, cells):
        return tuple(cells)

    def known(self, position):
        return sum(self.decided(cell) for cell, digit in enumerate(position) if digit)

    def decided(self, cell):
        return 1 << cell

    def after(self, position, deductions):
        for deduction in deductions:
            position = entered(position, *deduction.hit)
        return position

    def advise(self, position):
        yield
        return [*islice(singles(position), 1)]

    def trace(self, grade):
        return grade.deductions

    def move(self, deduction):
        return [deduction.hit]

    def nudge(self, deduction):
        cell, _ = deduction.hit
        text = Message("latin.nudge", place=place(cell, SIZE))
        return Frame(text=text, areas=[[cell]], evidence=[], marks=[])

    def tell(self, proof):
        return [_frame(deduction.before, *deduction.hit) for deduction in proof]


def _frame(board, cell, digit):
    text = Message("latin.why", place=place(cell, SIZE), digit=digit)
    seen = [peer for peer in PEERS[cell] if board[peer]]
    return Frame(text=text, areas=[[cell]], evidence=seen, marks=[(cell, digit)])
