"""What a game's `drawing` module provides, for paper and for a terminal."""

from typing import Literal, NamedTuple, Protocol, TypeAlias

from purrplex.model.puzzle import Puzzle, Question, Solution
from purrplex.printing.pen import Pen

Role: TypeAlias = Literal["clue", "blank", "region", "piece", "entry", "yes", "no"]


class Label(NamedTuple):
    """What stands in a cell on a terminal, which styles it by its role."""

    text: str
    role: Role


class Drawing(Protocol):
    """Its words are `print.rules.<key>` and `print.answers.<key>`, with the variant's key."""

    PUZZLE_CELL: float  # millimetres: the smallest cell that is pleasant to work in
    ANSWER_CELL: float  # and the smallest that is easy to read

    def draw(self, pen: Pen, puzzle: Puzzle, *, answered: bool) -> None:
        """The pen's unit is a cell, and its origin is the board's corner."""

    def labels(self, question: Question, solution: Solution | None) -> list[Label]:
        """One for each cell."""
