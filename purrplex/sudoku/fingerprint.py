"""One name for a board however it is turned or mirrored, and whichever digit is which."""

from purrplex.model.symmetry import fingerprint_of, renamed, symmetries
from purrplex.sudoku.board import SIZE, Board


def fingerprint(board: Board) -> str:
    # The leading 0 keeps an empty cell from trading names with a digit.
    images = (bytes([0] + [board[cell] for cell in source]) for source in symmetries(SIZE))
    return fingerprint_of(map(renamed, images))
