"""A truth grid on paper. In the answer the true cells are shaded."""

from purrplex.model.puzzle import Puzzle
from purrplex.printing.pen import Pen, box
from purrplex.printing.ruling import rule
from purrplex.truth.board import STEPS, parse

PUZZLE_CELL = 12.0
ANSWER_CELL = 7.5

TRUE_SHADE = 0.76
# Along the arrow and across it, in cells from its middle.
ARROW = [
    (-0.15, 0.025),
    (0.02, 0.025),
    (0.02, 0.095),
    (0.15, 0),
    (0.02, -0.095),
    (0.02, -0.025),
    (-0.15, -0.025),
]


def draw(pen: Pen, puzzle: Puzzle, *, answered: bool) -> None:
    board = parse(puzzle["rows"])
    values = "".join(map(str, puzzle["solution"]))
    for cell, (direction, number, kind) in enumerate(board.statements):
        row, column = divmod(cell, board.size)
        if answered and values[cell] == "T":
            pen.fill([box(column, row, column + 1, row + 1)], TRUE_SHADE)
        down, right = STEPS[direction]
        arrow = [(right * along + down * across, down * along + right * across) for along, across in ARROW]
        pen.at(column + 0.3, row + 0.5, 0.9).fill([arrow])
        pen.write(f"{number}{kind}", column + 0.48, row + 0.5, 0.31, bold=True)
    rule(pen, board.size, ())
