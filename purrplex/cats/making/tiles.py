"""Boards on which the small regions share a shape."""

from functools import cache

from purrplex.cats.grid import Grid, Mask, cells_of, image, mask_of
from purrplex.cats.making.sketch import Sketch
from purrplex.cats.making.start import cats_in_order, lay_ground, plant_answer
from purrplex.model.streams import Stream
from purrplex.model.symmetry import symmetries

# A shape's rows, with a space between them.
_SMALL = ("### .#.", "## ##", "#.. ###")
_MEDIUM = (".#. ### .#.", "#.# ###", "### .#. .#.", "#.. #.. ###", "#.. ##. .##")
_LARGE = ("#.# ### #.#", "#.. ##. ###", "#.# ### .#.")
_ANSWERS = 6
_PLACINGS = 5  # tried for each region


@cache
def _placings(shape: str, size: int) -> list[list[Mask]]:
    """For each cell, every way to lay the shape over it."""
    rows = shape.split()
    tile = mask_of(
        row * size + column
        for row, line in enumerate(rows)
        for column, mark in enumerate(line)
        if mark == "#"
    )
    upright = [
        tile << top * size + left
        for top in range(size + 1 - len(rows))
        for left in range(size + 1 - len(rows[0]))
    ]
    placings: list[list[Mask]] = [[] for _ in range(size * size)]
    for placing in sorted({image(each, motion) for each in upright for motion in symmetries(size)}):
        for cell in cells_of(placing):
            placings[cell].append(placing)
    return placings


def repeated(grid: Grid, starters: int, stream: Stream) -> Sketch | None:
    """One sea, in which all but a few of the other regions have the same shape."""
    shape = stream.choice(
        _SMALL + _MEDIUM if grid.size < 9 else _MEDIUM if grid.size < 12 else _MEDIUM + _LARGE
    )
    for _ in range(_ANSWERS):
        answer = plant_answer(grid.size, stream)
        sketch = answer and lay_ground(grid, *cats_in_order(answer, starters, stream), 1, stream)
        if sketch and _stamp(sketch, _placings(shape, grid.size), stream):
            return sketch
    return None


def _stamp(sketch: Sketch, placings: list[list[Mask]], stream: Stream) -> bool:
    """The shapes keep apart where they can. False as soon as too many regions cannot have one."""
    spare = sketch.grid.size // 4
    for number, cat in enumerate(sketch.cats[1:], 1):
        others = sketch.fixed | sum(sketch.cats) ^ cat
        shores = sketch.grid.beside(others)
        free = stream.shuffled(
            [placing for placing in placings[cat.bit_length() - 1] if not placing & others]
        )
        for placing in sorted(free, key=lambda placing: (placing & shores).bit_count())[:_PLACINGS]:
            if sketch.claim(number, placing ^ cat, placing, sketch.ruled_out):
                sketch.fixed |= placing
                break
        else:
            spare -= 1
            if spare < 0:
                return False
    return True
