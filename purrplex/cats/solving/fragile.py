"""Where one more X might get the direct rules going again. Trying them on every cell costs far more."""

from collections.abc import Iterator

from purrplex.cats.board import Board
from purrplex.cats.grid import Mask, cells_of, mask_of
from purrplex.cats.solving.rules import LARGEST_GROUP, pairings


def fragile_cells(board: Board, open_cells: Mask) -> Mask:
    """In a position where no direct rule has a hit, an X on any other cell leaves none with a hit."""
    return mask_of([*_last_in_a_host(board, open_cells), *_last_to_spare_a_cell(board, open_cells)])


def _last_in_a_host(board: Board, open_cells: Mask) -> Iterator[int]:
    """Without such a cell, a unit lies in one host fewer, and in few enough to be confined."""
    for _, sources, unit_at in pairings(board):
        for source in sources:
            rest, shares = board.units[source] & open_cells, []
            while rest:
                shares.append(rest & board.units[unit_at[rest.bit_length() - 1]])
                rest ^= shares[-1]
            if len(shares) - 1 <= LARGEST_GROUP:
                yield from (share.bit_length() - 1 for share in shares if share.bit_count() == 1)


def _last_to_spare_a_cell(board: Board, open_cells: Mask) -> Iterator[int]:
    """Without such a cell, all the open cells of its unit attack some other."""
    for unit in board.units:
        cells = cells_of(unit & open_cells)
        by_all, by_all_but_one = open_cells & ~unit, 0
        for cell in cells:
            attacked = board.attacks[cell]
            by_all, by_all_but_one = by_all & attacked, (by_all_but_one & attacked) | (by_all & ~attacked)
        yield from (cell for cell in cells if by_all_but_one & ~board.attacks[cell])
