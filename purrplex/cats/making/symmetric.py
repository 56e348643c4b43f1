"""Boards that look the same after a turn or a reflection: each region has twins, which grow as it does."""

from typing import TypeAlias

from purrplex.cats.grid import Grid, Mask, cells_of, image, mask_of, singles
from purrplex.cats.making.sketch import Sketch
from purrplex.cats.making.strokes import one_of
from purrplex.model.streams import Stream
from purrplex.model.symmetry import symmetries

Motion: TypeAlias = tuple[int, ...]  # where each cell goes

# Places in `symmetries`.
MIRROR, _HALF_TURN, _DIAGONALS, _QUARTER_TURNS = 1, 3, (4, 7), (5, 3, 6)
ANSWERS = 40  # tried for one start


class TwinSketch(Sketch):
    def __init__(self, plain: Sketch, motions: list[Motion], homes: list[Mask]) -> None:
        """A region's twins are those whose homes are the images of its own."""
        super().__init__(plain.grid, plain.cats, plain.starters, plain.regions)
        self._twins = [(motion, [homes.index(image(home, motion)) for home in homes]) for motion in motions]
        self._answer = sum(plain.cats)

    def claim(self, number: int, cells: Mask, allowed: Mask, safe: Mask) -> bool:
        """All the twins get their cells, or none does."""
        before, grid = self.regions, self.grid
        claims = [(number, cells), *((twins[number], image(cells, motion)) for motion, twins in self._twins)]
        if any(wanted & self._answer or (twin != number and wanted & cells) for twin, wanted in claims):
            return False
        for twin, wanted in claims:
            region = self.regions[twin]
            if (new := wanted & ~region) and not (
                grid.flood(region, new) == region | new
                and super().claim(twin, new, grid.everything, self.ruled_out)
            ):
                self.regions = before
                return False
        return True


def turned(grid: Grid, starters: int, stream: Stream) -> Sketch | None:
    """The same after a half turn or a quarter turn."""
    size, half = grid.size, grid.size // 2
    quarter = sum(grid.rows[:half]) & sum(grid.columns[: size - half])
    # A quarter turn takes cats in fours, and one in the centre. Small boards have few such answers.
    if size % 4 < 2 and (size > 9 or not stream.below(8)) and stream.below(3):
        return _exact(grid, _QUARTER_TURNS, quarter, starters, stream)
    # The border between the halves steps down from right to left.
    step = stream.below(half - 1)
    lower_left = sum(grid.rows[: size - half + step]) & sum(grid.columns[:half])
    plot = sum(grid.rows[: half - step]) | lower_left | quarter
    return _exact(grid, (_HALF_TURN,), image(plot, stream.choice(symmetries(size))), starters, stream)


def folded(grid: Grid, starters: int, stream: Stream) -> Sketch | None:
    """The same on both sides of a diagonal."""
    return _exact(grid, (stream.choice(_DIAGONALS),), 0, starters, stream)


def _exact(grid: Grid, places: tuple[int, ...], plot: Mask, starters: int, stream: Stream) -> Sketch | None:
    """The answer has the symmetry too. The ground is a plot and its images, or else one sea."""
    motions = [symmetries(grid.size)[place] for place in places]
    for _ in range(ANSWERS):
        cats = _symmetric_answer(grid, motions, stream)
        if cats is None:
            continue
        alone = [cat for cat in cats if image(cat, motions[0]) == cat]
        if alone and (not plot or (grid.size < 10 and stream.below(8))):
            grounds = {alone[0]: grid.everything}
        elif first := next(filter(plot.__and__, cats), 0):
            grounds = {first: plot} | {image(first, motion): image(plot, motion) for motion in motions}
        else:
            continue
        if sketch := laid(grid, cats, grounds, starters):
            return TwinSketch(sketch, motions, sketch.cats)
    return None


def _symmetric_answer(grid: Grid, motions: list[Motion], stream: Stream) -> list[Mask] | None:
    cats: list[Mask] = []
    open_cells = grid.everything
    while len(cats) < grid.size:
        if not open_cells:
            return None
        cell = one_of(open_cells, stream).bit_length() - 1
        orbit = mask_of([cell, *(motion[cell] for motion in motions)])
        open_cells &= ~orbit
        if not orbit & grid.reach[cell]:
            cats += singles(orbit)
            for each in cells_of(orbit):
                open_cells &= grid.spared[each]
    return cats


def laid(grid: Grid, cats: list[Mask], grounds: dict[Mask, Mask], starters: int) -> Sketch | None:
    """Some cats have a plot of ground, and the others only their cells."""
    islets = [cat for cat in cats if cat not in grounds]
    regions = [plot & ~sum(islets) for plot in grounds.values()] + islets
    cats = [*grounds, *islets]
    sketch = Sketch(grid, cats, sum(cats[grid.size - starters :]), regions)
    return sketch if all(map(grid.is_connected, regions[: len(grounds)])) and sketch.is_unique() else None
