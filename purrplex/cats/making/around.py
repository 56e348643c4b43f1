"""The start of a board with a figure: an answer that fits its fixed parts, and ground around them."""

from collections.abc import Iterator

from purrplex.cats.grid import Grid, Mask, singles
from purrplex.cats.making.sketch import Sketch
from purrplex.cats.making.strokes import one_of
from purrplex.model.streams import Stream

_ANSWERS = 8  # tried for each placing of a figure
_SEATINGS_A_ROW = 4


def sketch_around(grid: Grid, parts: list[Mask], starters: int, stream: Stream) -> Sketch | None:
    """Each part is a whole region, for good. The other regions share the gaps that the parts leave."""
    fixed = sum(parts)
    gaps = sorted(grid.pieces(grid.everything ^ fixed), key=int.bit_count, reverse=True)
    if len(parts) + len(gaps) > grid.size:
        return None
    units = [*parts, *gaps, *grid.rows, *grid.columns]
    for _ in range(_ANSWERS):
        answer = _seat(grid, units, parts, grid.everything, stream, iter(range(_SEATINGS_A_ROW * grid.size)))
        if not answer:
            continue
        shares = [share for gap in gaps for share in _share(grid, gap, answer & gap, stream)]
        # The largest is the sea, and the smallest hold the starter cats.
        regions = sorted(shares, key=int.bit_count, reverse=True)
        regions[1:1] = parts
        cats = [region & answer for region in regions]
        sketch = Sketch(grid, cats, sum(cats[grid.size - starters :]), regions, fixed)
        if sketch.is_unique():
            return sketch
    return None


def _seat(
    grid: Grid, units: list[Mask], parts: list[Mask], open_cells: Mask, stream: Stream, tries: Iterator[int]
) -> Mask | None:
    """Cats drawn at random, so that every unit has one and no part has two."""
    if not units:
        return 0
    choices = min(map(open_cells.__and__, units), key=int.bit_count)
    while choices and next(tries, None) is not None:
        cat = one_of(choices, stream)
        choices ^= cat
        left = open_cells & grid.spared[cat.bit_length() - 1] & ~next(filter(cat.__and__, parts), cat)
        others = _seat(grid, [unit for unit in units if not unit & cat], parts, left, stream, tries)
        if others is not None:
            return cat | others
    return None


def _share(grid: Grid, gap: Mask, answer: Mask, stream: Stream) -> list[Mask]:
    """A region for each cat in a gap. Each in turn takes all that it can reach, so most get one cell."""
    rest, regions = gap ^ answer, []
    for cat in stream.shuffled(singles(answer)):
        regions.append(grid.flood(cat, rest))
        rest &= ~regions[-1]
    return regions
