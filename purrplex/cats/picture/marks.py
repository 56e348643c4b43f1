"""What the player has put in a cell. An X has a notch in each side, a dot is small, the rest are pieces."""

from functools import reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from purrplex.cats.board import CAT, CROSS, EMPTY
from purrplex.cats.picture.fills import inside
from purrplex.cats.picture.grid import Grid
from purrplex.cats.picture.pixels import Colour, Picture
from purrplex.model.jobs import Job

FAINTEST = 20  # levels of a channel from the fill
NOTCH = 0.11  # of the shape's own size
BLURRED = 10  # pixels
PATTERN_RUNS = 7
SPECK, DOT, SMALL_PIECE, ASTRAY = 0.07, 0.28, 0.34, 0.07  # of the pitch


class Seen(NamedTuple):
    value: int
    clear: bool
    extent: float = 0  # of a piece, as a share of the pitch


class Shape(NamedTuple):
    extent: int  # the longer side of its bounds, in pixels
    astray: float  # pixels from the middle of its bounds to the middle of the cell
    is_cross: bool


def marks_on(picture: Picture, grid: Grid, colours: list[Colour]) -> Job[list[Seen]]:
    seen = []
    for cell, colour in enumerate(colours):
        seen.append(_mark_in(picture, grid, cell, colour))
        yield None
    # The pieces of one game are all of a size.
    extents = sorted(mark.extent for mark in seen if mark.value == CAT) or [0]
    least = 0.75 * extents[len(extents) // 2]
    return [mark._replace(clear=False) if 0 < mark.extent < least else mark for mark in seen]


def _mark_in(picture: Picture, grid: Grid, cell: int, colour: Colour) -> Seen:
    box = inside(picture, grid, cell, max(grid.margin + 1, 0.15 * grid.pitch))
    patch = picture.patch(box)
    if not patch.unlike(colour, FAINTEST):
        return Seen(EMPTY, True)
    peak = patch.thinned(900).contrast(colour, 0.004)
    faintest = FAINTEST

    def shape(share: float) -> Shape:
        return _shape(patch.unlike(colour, max(faintest, int(share * peak))), box.width, box.height)

    def crossed(needed: int) -> bool:
        """At so many levels of ink. A face may look like an X at one, and blur may hide a small X at two."""
        return (
            len(list(islice((share for share in (0.5, 0.35, 0.65) if shape(share).is_cross), needed)))
            == needed
        )

    if crossed(2):
        return Seen(CROSS, True)
    faintest += _pattern_contrast(picture, grid, cell, colour)
    # A pale cat shows only its eyes in bold ink. Faint ink counts if there is too much for JPEG's ringing.
    whole = shape(0 if patch.share_unlike(colour, faintest) > 0.45 else 0.25)
    if crossed(1 if whole.extent <= BLURRED else 2):
        return Seen(CROSS, True)
    if whole.extent < max(SPECK * grid.pitch, 2) or peak < faintest + FAINTEST / 2:
        return Seen(EMPTY, faintest < 5 * FAINTEST and whole.extent < DOT * grid.pitch)
    extent = (whole.extent - 1) / grid.pitch
    # What is faint or to one side may be a shadow, a pointer or the corner of a message.
    clear = peak > faintest + FAINTEST and whole.astray < ASTRAY * grid.pitch + 1
    if extent < DOT:
        return Seen(CROSS, clear and faintest == FAINTEST)
    return Seen(CAT, clear and extent > SMALL_PIECE and not whole.is_cross, extent)


def _pattern_contrast(picture: Picture, grid: Grid, cell: int, colour: Colour) -> int:
    """The contrast of a pattern, or of the hatching of a conflict, or 0. It breaks a ring in many places."""
    if picture.patch(inside(picture, grid, cell, 0.33 * grid.pitch)).share_unlike(colour, FAINTEST) > 0.9:
        return 0
    rings = [
        picture.rim(inside(picture, grid, cell, grid.margin + 1 + inset * grid.pitch), 1)
        for inset in (0.02, 0.07, 0.12, 0.17)
    ]
    broken = [ring for ring in rings if _runs(ring.unlike(colour, FAINTEST)) >= PATTERN_RUNS]
    # Whiskers break the inner rings too, but a pattern reaches the outer ones.
    if len(broken) < 2 or broken[0] not in rings[:2]:
        return 0
    return min(ring.contrast(colour, 0.08) for ring in broken)


def _runs(bits: int) -> int:
    """How many runs of two or more bits are set."""
    return (bits & bits >> 1 & ~(bits << 1)).bit_count()


def _shape(ink: int, width: int, height: int) -> Shape:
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
        return Shape(0, 0, False)

    top, bottom = _lowest(joined) // width, (joined.bit_length() - 1) // width + 1
    rows = [joined >> y * width & (1 << width) - 1 for y in range(top, bottom)]
    columns = reduce(or_, rows)
    left = _lowest(columns)
    wide = columns.bit_length() - left
    astray = max(abs(2 * left + wide - width), abs(top + bottom - height)) / 2
    return Shape(max(wide, len(rows)), astray, _is_cross([row >> left for row in rows], wide))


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
    return (1 << (count - 2 * skipped) * stride) - 1 << skipped * stride


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def _gap(bits: int, length: int) -> float:
    """The shorter of the empty runs at the two ends, as a share of the length."""
    return min(_lowest(bits), length - bits.bit_length()) / length if bits else 0
