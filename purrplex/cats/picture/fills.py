"""The colour of a cell, under whatever stands in it."""

from typing import NamedTuple

from purrplex.cats.picture.grid import Grid
from purrplex.cats.picture.pixels import Box, Colour, Patch, Picture

ALIKE = 14  # levels of a channel within which pixels are one colour with noise


class Fill(NamedTuple):
    colour: Colour
    rim: Patch  # just inside the cell's lines, where a piece covers least
    plain: float  # the share of the rim that has the colour


def inside(picture: Picture, grid: Grid, cell: int, inset: float) -> Box:
    row, column = divmod(cell, grid.size)
    xs, ys = grid.xs, grid.ys
    return picture.box(xs[column] + inset, ys[row] + inset, xs[column + 1] - inset, ys[row + 1] - inset)


def fill_of(picture: Picture, grid: Grid, cell: int) -> Fill:
    box = inside(picture, grid, cell, max(grid.margin + 0.5, 0.06 * grid.pitch))
    rim = picture.rim(box, max(round(0.04 * grid.pitch), 1)).thinned(120)
    colour = _commonest(rim)
    # The middle of the cell is farther from the neighbours' colours, which JPEG smears over the lines.
    whole = picture.patch(box).thinned(150).like(colour, ALIKE)
    if whole.area:
        colour = tuple(map(_middle_mean, whole.planes))
    return Fill(colour, rim, 1 - rim.share_unlike(colour, ALIKE))


def _commonest(patch: Patch) -> Colour:
    median = patch.median()
    if patch.share_unlike(median, ALIKE) < 0.4:
        return median
    tried = [median, *map(patch.colour_at, range(0, patch.area, patch.area // 16 + 1))]
    return min(tried, key=lambda colour: patch.share_unlike(colour, ALIKE))


def _middle_mean(levels: bytes) -> float:
    quarter = len(levels) // 4
    middle = sorted(levels)[quarter : len(levels) - quarter]
    return sum(middle) / len(middle)
