"""A Sudoku as the choices of a share code. Fixed by the link format's version."""

from purrplex.model.puzzle import Rows, Starters
from purrplex.reading.links import Choices, Take
from purrplex.sudoku.board import CELLS, rows_of


def pack(rows: Rows, starters: Starters) -> Choices:
    for symbol in "".join(rows):
        yield symbol != ".", 2
        if symbol != ".":
            yield int(symbol) - 1, 9


def unpack(take: Take) -> tuple[Rows, Starters]:
    return rows_of(take(2) and take(9) + 1 for _ in CELLS), []
