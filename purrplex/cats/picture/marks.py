"""What the player has put in a cell. An X has a notch in each side, a dot is small, the rest are pieces."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from purrplex.cats.board import CAT, CROSS, EMPTY
from purrplex.cats.picture.fills import inside
from purrplex.cats.picture.grid import Grid
from purrplex.cats.picture.pixels import Colour, Picture

FAINTEST = 20  # levels of a channel from the fill
NOTCH = 0.15  # of the shape's own size
PATTERN_RUNS = 9
SPECK, DOT, SMALL_PIECE = 0.07, 0.28, 0.34  # of the pitch


class Seen(NamedTuple):
    value: int
    clear: bool


class Shape(NamedTuple):
    extent: int  # the longer side of its bounds, in pixels
    notch: float  # the shallowest of the four gaps between the middle of a side of its bounds and the ink


def mark_in(picture: Picture, grid: Grid, cell: int, colour: Colour) -> Seen:
    box = inside(picture, grid, cell, max(grid.margin + 1, 0.15 * grid.pitch))
    patch = picture.patch(box)
    if not patch.unlike(colour, FAINTEST):
        return Seen(EMPTY, True)
    faintest = FAINTEST + _pattern_contrast(picture, grid, cell, colour)
    peak = patch.thinned(900).contrast(colour, 0.004)
    bold = _shape(patch.unlike(colour, max(faintest, peak // 2)), box.width, box.height)
    if bold and bold.notch >= NOTCH and bold.extent >= SPECK * grid.pitch:
        return Seen(CROSS, True)
    # A pale cat may show only its eyes in bold ink.
    whole = _shape(patch.unlike(colour, max(faintest, peak // 4)), box.width, box.height)
    if whole is None or whole.extent < max(SPECK * grid.pitch, 2):
        return Seen(EMPTY, faintest < 5 * FAINTEST)
    if whole.notch >= NOTCH:
        return Seen(CROSS, True)
    extent = (whole.extent - 1) / grid.pitch
    if extent < DOT:
        return Seen(CROSS, peak > 1.5 * faintest)
    return Seen(CAT, extent > SMALL_PIECE and whole.notch < NOTCH * 0.7 and peak > 1.5 * faintest)


def _pattern_contrast(picture: Picture, grid: Grid, cell: int, colour: Colour) -> int:
    """The contrast of a pattern, or of the hatching of a conflict, or 0. It breaks a ring in many places."""
    if picture.patch(inside(picture, grid, cell, 0.33 * grid.pitch)).share_unlike(colour, FAINTEST) > 0.9:
        return 0
    for inset in (0.02, 0.08, 0.14):
        ring = picture.rim(inside(picture, grid, cell, grid.margin + 1 + inset * grid.pitch), 1)
        ink = ring.unlike(colour, FAINTEST)
        if (ink & ink >> 1 & ~(ink << 1)).bit_count() >= PATTERN_RUNS:
            return ring.contrast(colour, 0.08)
    return 0


def _shape(ink: int, width: int, height: int) -> Shape | None:
    """Measures the ink that reaches the middle of the cell, which leaves out a letter in a corner."""
    each_row = ((1 << width * height) - 1) // ((1 << width) - 1)
    middle = each_row * _middle(width, 0.4) & _middle(height, 0.4, width)
    not_first, not_last = ~each_row, ~(each_row << width - 1)
    joined, grown = 0, ink & middle
    while grown != joined:
        joined = grown
        wide = joined | joined << 1 & not_first | joined >> 1 & not_last
        grown = (wide | wide << width | wide >> width) & ink
    if not joined:
        return None

    top, bottom = _lowest(joined) // width, (joined.bit_length() - 1) // width + 1
    rows = [joined >> y * width & (1 << width) - 1 for y in range(top, bottom)]
    columns = reduce(or_, rows)
    left, right = _lowest(columns), columns.bit_length()
    wide, tall = right - left, bottom - top
    upright = _middle(wide, 0.08) << left
    down = sum(1 << y for y, row in enumerate(rows) if row & upright)
    along = (rows[(tall - 1) // 2] | rows[tall // 2]) >> left
    notch = min(_gap(down, tall), _gap(along, wide))
    return Shape(max(wide, tall), notch)


def _middle(count: int, share: float, stride: int = 1) -> int:
    """The bits of the middle share of so many runs of `stride` bits."""
    skipped = int(count * (1 - share) / 2)
    return (1 << (count - 2 * skipped) * stride) - 1 << skipped * stride


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def _gap(bits: int, length: int) -> float:
    """The shorter of the empty runs at the two ends, as a share of the length."""
    return min(_lowest(bits), length - bits.bit_length()) / length if bits else 0
