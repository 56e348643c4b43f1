"""A player's cells as a position, with any number of cats in a unit."""

from typing import TypeVar

from purrplex.cats.board import CAT, CROSS, EMPTY, Board, Position
from purrplex.cats.grid import Mask, mask_of
from purrplex.model.puzzle import Cells
from purrplex.teaching.trace import Facts
from purrplex.teaching.tutor import BaseTutor

MAYBE = 3  # a player's dot, which claims nothing

AnyBoard = TypeVar("AnyBoard", bound=Board)


def holding(cells: Cells, value: int) -> Mask:
    return mask_of(cell for cell, held in enumerate(cells) if held == value)


class CatsTutor(BaseTutor[AnyBoard, Position]):
    TAP_CYCLE = (EMPTY, CROSS, CAT)

    @classmethod
    def is_value(cls, value: int) -> bool:
        return value in (EMPTY, CROSS, CAT, MAYBE)

    @property
    def size(self) -> int:
        return self.board.size

    def position(self, cells: Cells) -> Position:
        """The plain consequences of every cat are taken for granted, whether or not they are drawn."""
        return self.board.position(holding(cells, CAT) | self.board.starters, holding(cells, CROSS))

    def cells(self, position: Position, rank: int = 0) -> Cells:
        return self.board.cells(position)

    def as_drawn(self, cells: Cells) -> Position:
        return Position(holding(cells, EMPTY) | holding(cells, MAYBE), holding(cells, CAT))

    def known(self, position: Position) -> Facts:
        return self.board.grid.everything ^ position.open

    def decided(self, cell: int) -> Facts:
        return 1 << cell
