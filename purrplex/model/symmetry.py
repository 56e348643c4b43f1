"""The eight rotations and reflections of a square board, and the fingerprint that ignores them."""

from collections.abc import Iterable
from functools import cache
from hashlib import blake2b


@cache
def symmetries(size: int) -> tuple[tuple[int, ...], ...]:
    """For each symmetry, the cell that comes to stand at each place. The identity is first."""
    lines = (range(size), range(size - 1, -1, -1))
    return tuple(
        tuple(row * down + column * across for row in rows for column in columns)
        for down, across in ((size, 1), (1, size))
        for rows in lines
        for columns in lines
    )


def fingerprint_of(forms: Iterable[bytes]) -> str:
    """A short hash of the least of a board's equivalent forms."""
    return blake2b(min(forms), digest_size=8).hexdigest()


def renamed(labels: bytes) -> bytes:
    """The labels numbered from 0 in order of first appearance."""
    order = bytes(dict.fromkeys(labels))
    return labels.translate(bytes.maketrans(order, bytes(range(len(order)))))
