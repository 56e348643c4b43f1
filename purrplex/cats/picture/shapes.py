"""The shape of the ink in a cell, from a bit for each of its pixels."""

from functools import reduce
from operator import or_
from typing import NamedTuple

NOTCH = 0.11  # of the shape's own size
NARROW = 0.8  # of its height: digits are narrower, and pieces are not


class Shape(NamedTuple):
    wide: int  # pixels
    tall: int
    astray: float  # pixels from the middle of its bounds to the middle of the cell
    is_cross: bool
    inked: int  # pixels
    is_parted: bool  # by a blank column, as two digits are

    @property
    def extent(self) -> int:
        return max(self.wide, self.tall)

    @property
    def is_narrow(self) -> bool:
        return self.wide + 0.5 < NARROW * self.tall

    @property
    def is_squat(self) -> bool:
        return self.tall + 0.5 < NARROW * self.wide


def shape_of(ink: int, width: int, height: int) -> Shape:
    """Measures the ink that reaches the middle of the cell, which leaves out a letter in a corner."""
    # The first pixel of every row: for two rows of three, 0b111_111 // 0b111 is 0b001_001.
    each_row = _ones(width * height) // _ones(width)
    middle = (each_row * _middle(width, 0.4)) & _middle(height, 0.4, width)
    not_first, not_last = ~each_row, ~(each_row << (width - 1))
    joined, grown = 0, ink & middle
    while grown != joined:
        joined = grown
        wide = joined | ((joined << 1) & not_first) | ((joined >> 1) & not_last)
        grown = (wide | (wide << width) | (wide >> width)) & ink
    if not joined:
        return Shape(0, 0, 0, False, 0, False)

    top, bottom = _lowest(joined) // width, (joined.bit_length() - 1) // width + 1
    rows = [(joined >> (y * width)) & _ones(width) for y in range(top, bottom)]
    columns = reduce(or_, rows)
    left = _lowest(columns)
    wide = columns.bit_length() - left
    astray = max(abs(2 * left + wide - width), abs(top + bottom - height)) / 2
    is_cross = _is_cross([row >> left for row in rows], wide)
    return Shape(wide, len(rows), astray, is_cross, joined.bit_count(), columns.bit_count() < wide)


def _is_cross(rows: list[int], wide: int) -> bool:
    """Ink in the centre and in each corner, and a notch in each side."""
    tall = len(rows)
    upright = _middle(wide, 0.08)
    down = sum(1 << y for y, row in enumerate(rows) if row & upright)
    along = rows[(tall - 1) // 2] | rows[tall // 2]
    ends = (reduce(or_, rows[: tall // 4 + 1]), reduce(or_, rows[-(tall // 4 + 1) :]))
    corners = all(max(_lowest(end), wide - end.bit_length()) <= wide // 4 for end in ends)
    return corners and down & _middle(tall, 0.2) != 0 and min(_gap(down, tall), _gap(along, wide)) >= NOTCH


def _middle(count: int, share: float, stride: int = 1) -> int:
    """The bits of the middle share of so many runs of `stride` bits."""
    skipped = int(count * (1 - share) / 2)
    return _ones((count - 2 * skipped) * stride) << (skipped * stride)


def _ones(count: int) -> int:
    return (1 << count) - 1


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def _gap(bits: int, length: int) -> float:
    """The shorter of the empty runs at the two ends, as a share of the length."""
    return min(_lowest(bits), length - bits.bit_length()) / length if bits else 0
