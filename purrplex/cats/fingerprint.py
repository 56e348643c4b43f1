"""A name for a layout that survives turning, mirroring and relettering."""

from purrplex.cats.board import Board
from purrplex.model.symmetry import fingerprint_of, renamed, symmetries


def fingerprint(board: Board) -> str:
    """A hash of the least of the eight images, each with its regions renamed by first appearance."""
    region_at = board.region_of.__getitem__
    return fingerprint_of(renamed(bytes(map(region_at, cells))) for cells in symmetries(board.size))
