"""A cats board on paper: white cells for the pencil, and regions told apart by bold borders alone."""

from typing import cast

from purrplex.printing.pen import WHITE, Path, Pen, oval
from purrplex.printing.ruling import rule
from purrplex.puzzle import Puzzle

PUZZLE_CELL = 7.0
ANSWER_CELL = 3.4

# In hundredths of a cell, from the left ear clockwise.
HEAD: Path = [
    (20, 18),
    (39, 30),
    (46, 28, 54, 28, 61, 30),
    (80, 18),
    (82, 46),
    (90, 70, 72, 82, 50, 82),
    (28, 82, 10, 70, 18, 46),
]
FACE: list[Path] = [oval(36, 53, 5, 6.5), oval(64, 53, 5, 6.5), [(44, 64), (56, 64), (50, 71)]]


def draw(pen: Pen, puzzle: Puzzle, *, answered: bool) -> None:
    rule(pen, len(puzzle["rows"]), "".join(puzzle["rows"]))
    answer = enumerate(cast(list[int], puzzle["solution"]))
    for row, column in answer if answered else puzzle.get("starters", []):
        cell = pen.at(column, row, 0.01)
        cell.fill([HEAD])
        cell.fill(FACE, WHITE)
