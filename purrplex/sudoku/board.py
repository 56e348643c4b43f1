"""The grid, its houses, and how a board is written as rows."""

from collections.abc import Iterable
from typing import TypeAlias

from purrplex.model.puzzle import Rows
from purrplex.model.words import Refusal

Board: TypeAlias = tuple[int, ...]  # the digit of each cell, 0 where it is empty

SIZE = 9
CELLS = range(81)
# A cell's value has the digit in its low four bits, and a note for digit d in bit 3 + d:
# 0b101_0111 is an entry of 7 over the notes 1 and 3.
DIGIT_BITS = 0b1111
NOTES_SHIFT = 4
VALUE_WIDTH = 25  # above the notes, the shell keeps a colour and the notes that were taken out

_SYMBOLS = ".123456789"

ROWS = [[9 * row + column for column in range(9)] for row in range(9)]
COLUMNS = [[9 * row + column for row in range(9)] for column in range(9)]
BOXES = [[cell for cell in CELLS if (cell // 27, cell % 9 // 3) == divmod(box, 3)] for box in range(9)]
HOUSES = ROWS + COLUMNS + BOXES
HOUSE_KINDS = ("row", "column", "box")

# The row, column and box of each cell, as positions in HOUSES.
HOUSES_OF = [(cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3) for cell in CELLS]
PEERS = [frozenset().union(*[HOUSES[house] for house in HOUSES_OF[cell]]) - {cell} for cell in CELLS]


def kind_of(house: int) -> str:
    return HOUSE_KINDS[house // SIZE]


def parse(rows: Rows) -> Board:
    """Clashing clues are no fault here: such a board simply has no solution."""
    if len(rows) != SIZE:
        raise Refusal("sudoku.fault.rows", count=len(rows))
    for row, text in enumerate(rows, 1):
        if len(text) != SIZE:
            raise Refusal("sudoku.fault.length", row=row, count=len(text))
        for column, symbol in enumerate(text, 1):
            if symbol not in _SYMBOLS:
                raise Refusal("sudoku.fault.symbol", row=row, column=column, symbol=symbol)
    return tuple(map(_SYMBOLS.index, "".join(rows)))


def rows_of(digits: Iterable[int]) -> Rows:
    text = "".join([_SYMBOLS[digit] for digit in digits])
    return [text[start : start + SIZE] for start in range(0, len(text), SIZE)]
