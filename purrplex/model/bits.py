"""Sets of cells as plain integers."""

from collections.abc import Iterator


def bits(mask: int) -> Iterator[int]:
    """The positions of the set bits, lowest first: 1, 2 and 4 for 0b10110."""
    while mask:
        lowest = mask & -mask  # negating flips every bit above the lowest set one
        yield lowest.bit_length() - 1
        mask ^= lowest
