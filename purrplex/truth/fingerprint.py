"""One name for a board however it is turned or mirrored, and whether its claims count true or false cells."""

from functools import cache

from purrplex.model.symmetry import fingerprint_of, symmetries
from purrplex.truth.board import STEPS, Board


@cache
def _turned_arrows(size: int) -> tuple[dict[str, int], ...]:
    """For each symmetry, the place in STEPS of what each direction becomes."""
    tables = []
    for source in symmetries(size):
        down, across = source[size] - source[0], source[1] - source[0]
        becomes = [rows * down + columns * across for rows, columns in STEPS.values()]
        tables.append({way: becomes.index(rows * size + columns) for way, (rows, columns) in STEPS.items()})
    return tuple(tables)


def _forms(board: Board) -> list[bytes]:
    """A byte a cell: its count plus one, over two bits for its arrow. "L2T" is 0b11_10."""
    directions = [statement.direction for statement in board.statements]
    counts = [4 * (target + 1) for target in board.targets]
    return [
        bytes([counts[cell] + arrows[directions[cell]] for cell in source])
        for source, arrows in zip(symmetries(board.size), _turned_arrows(board.size), strict=True)
    ]


def fingerprint(board: Board) -> str:
    return fingerprint_of(_forms(board))


def canonical_order(board: Board) -> tuple[int, ...]:
    """The cells in an order that turns with the board, to break ties the same way in every orientation."""
    forms = _forms(board)
    return symmetries(board.size)[forms.index(min(forms))]
