"""A name for a layout that survives turning, mirroring and relettering."""

from hashlib import blake2b

from purrplex.cats.board import Board


def fingerprint(board: Board) -> str:
    """A hash of the least of the eight images, each with its regions renamed by first appearance."""
    size, cells = board.size, bytes(board.region_of)
    images = []
    for _ in range(4):
        cells = b"".join([cells[column::size][::-1] for column in range(size)])  # a quarter turn
        images += [cells, b"".join([cells[column::size] for column in range(size)])]
    return blake2b(min(map(_renamed, images)), digest_size=8).hexdigest()


def _renamed(cells: bytes) -> bytes:
    order = bytes(dict.fromkeys(cells))
    return cells.translate(bytes.maketrans(order, bytes(range(len(order)))))
