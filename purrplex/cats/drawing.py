"""A cats board on paper: bold borders part the regions, and pale tints help the eye along winding ones."""

from typing import cast

from purrplex.cats.board import Board, parse
from purrplex.cats.grid import Mask, cells_of
from purrplex.model.puzzle import Puzzle, Question, Solution
from purrplex.printing.drawing import Label
from purrplex.printing.pen import WHITE, Path, Pen, box, oval
from purrplex.printing.ruling import rule

PUZZLE_CELL = 7.0
ANSWER_CELL = 3.4

TINTS = (WHITE, 0.92, 0.84, 0.77)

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
    board = parse(puzzle["rows"])
    for region, tint in _tints(board).items():
        if tint != WHITE:
            places = (divmod(cell, board.size) for cell in cells_of(region))
            pen.fill([box(column, row, column + 1, row + 1) for row, column in places], tint)
    rule(pen, board.size, board.region_of)
    for row, column in _places(puzzle["solution"]) if answered else puzzle.get("starters", []):
        cell = pen.at(column, row, 0.01)
        cell.fill([HEAD])
        cell.fill(FACE, WHITE)


def labels(question: Question, solution: Solution | None) -> list[Label]:
    cats = {*map(tuple, question.get("starters", [])), *_places(solution or [])}
    return [
        Label("●", "piece") if (row, column) in cats else Label(letter.lower(), "region")
        for row, letters in enumerate(question["rows"])
        for column, letter in enumerate(letters)
    ]


def _places(solution: Solution) -> list[tuple[int, int]]:
    """A row has one column, or with more cats a list of them."""
    rows = [row if isinstance(row, list) else [row] for row in cast(list[int | list[int]], solution)]
    return [(row, column) for row, columns in enumerate(rows) for column in columns]


def _tints(board: Board) -> dict[Mask, float]:
    """For each region the palest tint that no neighbour has. The largest choose first, which saves ink."""
    tints: dict[Mask, float] = {}
    for region in sorted(board.regions, key=lambda region: -region.bit_count()):
        taken = [tint for other, tint in tints.items() if board.grid.beside(region) & other]
        tints[region] = min(TINTS, key=taken.count)
    return tints
