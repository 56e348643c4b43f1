"""The first stages: the answer, the starter cats, and a board so plain that it is unique at a glance."""

from purrplex.cats.grid import Grid, Mask
from purrplex.cats.making.sketch import Sketch
from purrplex.model.streams import Stream

_ANSWER_TRIES = 40


def plant_answer(size: int, stream: Stream) -> list[int] | None:
    """The cat's column in each row. Every answer is as likely as any other."""
    for _ in range(_ANSWER_TRIES):
        unused, columns, last = list(range(size)), [], -2
        while unused:
            column = unused.pop(stream.below(len(unused)))
            if -2 < column - last < 2:
                break
            columns.append(last := column)
        else:
            return columns
    return None


def cats_in_order(answer: list[int], starters: int, stream: Stream) -> tuple[list[Mask], Mask]:
    """Each region's cat, in a random order that has the ground first, and the last few as starters."""
    size = len(answer)
    cats = stream.shuffled([1 << row * size + column for row, column in enumerate(answer)])
    return cats, sum(cats[size - starters :])


def lay_ground(grid: Grid, cats: list[Mask], starters: Mask, grounds: int, stream: Stream) -> Sketch | None:
    """The first few regions share the board, and each of the others is only its cat's cell."""
    plots = [grid.everything]
    for cat in cats[1:grounds]:
        owner = next(number for number, plot in enumerate(plots) if plot & cat)
        plots.append(plots[owner] & _corner(grid, cat, cats[owner], stream))
        plots[owner] ^= plots[-1]
    islets = sum(cats[grounds:])
    regions = [plot & ~islets for plot in plots] + cats[grounds:]
    if not all(map(grid.is_connected, regions[:grounds])):
        return None
    sketch = Sketch(grid, cats, starters, regions)
    return sketch if sketch.is_unique() else None


def _corner(grid: Grid, cat: Mask, other: Mask, stream: Stream) -> Mask:
    """A rectangle in a corner that holds one cat and stops short of the other's row and column.

    The two cats then cannot swap columns.
    """
    corner = grid.everything
    places = (divmod(mask.bit_length() - 1, grid.size) for mask in (cat, other))
    for lines, inside, outside in zip((grid.rows, grid.columns), *places, strict=True):
        short = stream.below(abs(inside - outside)) // 2
        corner &= sum(lines[: outside - short] if inside < outside else lines[outside + 1 + short :])
    return corner
