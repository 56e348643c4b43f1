"""Boards that are the same on the left and the right, but for a cell or two.

In a perfect mirror the answer's image would be a second solution. So twin regions reach for each other's
images as far as uniqueness lets them, and what is refused stays as the flaw.
"""

from purrplex.cats.grid import Grid, Mask, cells_of, image
from purrplex.cats.making.sketch import Sketch
from purrplex.cats.making.strokes import one_of
from purrplex.cats.making.symmetric import ANSWERS, MIRROR, Motion, TwinSketch, laid
from purrplex.model.streams import Stream
from purrplex.model.symmetry import symmetries


def mirrored(grid: Grid, starters: int, stream: Stream) -> Sketch | None:
    motion = symmetries(grid.size)[MIRROR]
    for _ in range(ANSWERS):
        homes = _mirrored_homes(grid, motion, stream)
        if homes is None:
            continue
        grounds = _bands(grid, [cat for cat, home in homes.items() if not home], stream)
        if (sketch := laid(grid, stream.shuffled(homes), grounds, starters)) is None:
            continue
        lacking = 0
        for number, cat in enumerate(sketch.cats):
            for _ in range(2):
                if cell := grid.beside(sketch.regions[number]) & homes[cat]:
                    sketch.claim(number, cell, homes[cat], 0)
            lacking += (homes[cat] & ~sketch.regions[number]).bit_count()
        if lacking <= (grid.size - 3) // 3:
            return TwinSketch(sketch, [motion], [homes[cat] or grounds[cat] for cat in sketch.cats])
    return None


def _mirrored_homes(grid: Grid, motion: Motion, stream: Stream) -> dict[Mask, Mask] | None:
    """Cats in pairs, whose homes of two or three cells are each other's images. The last few have none."""
    homes: dict[Mask, Mask] = {}
    open_cells = grid.everything
    room = sum(grid.columns[: grid.size // 2])
    while len(homes) < grid.size - (2 if grid.size < 9 else 3):
        if not open_cells & room:
            return None
        cat = one_of(open_cells & room, stream)
        left = open_cells & grid.spared[cat.bit_length() - 1] ^ cat
        near = grid.beside(cat) & room
        ends = [end for end in cells_of((near | grid.beside(near)) & room) if left >> motion[end] & 1]
        if not ends:
            open_cells ^= cat
            continue
        end = stream.choice(ends)
        home = cat | 1 << end | (0 if near >> end & 1 else one_of(near & grid.sides[end], stream))
        homes[cat], homes[1 << motion[end]] = home, image(home, motion)
        room &= ~home
        open_cells = left & grid.spared[motion[end]] & ~home & ~homes[1 << motion[end]]
    while open_cells:
        cat = one_of(open_cells, stream)
        open_cells &= grid.spared[cat.bit_length() - 1] ^ cat
        homes[cat] = 0
    return homes if len(homes) == grid.size else None


def _bands(grid: Grid, cats: list[Mask], stream: Stream) -> dict[Mask, Mask]:
    """Ground for up to three cats: a block at the top, a block at the bottom, and all that is between."""
    size = grid.size
    middle = sorted(cats)[(len(cats) - stream.below(2)) // 2]
    grounds = {middle: grid.everything}
    for cat in cats:
        if cat != middle:
            row, column = divmod(cat.bit_length() - 1, size)
            margin = min(column, size - 1 - column) * bool(stream.below(3))
            rows = grid.rows[: row + 1] if cat < middle else grid.rows[row:]
            grounds[cat] = sum(rows) & sum(grid.columns[margin : size - margin])
            grounds[middle] ^= grounds[cat]
    return grounds
