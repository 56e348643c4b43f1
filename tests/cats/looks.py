"""Whether a board shows a figure, measured from its rows alone."""

from collections import Counter

# The seven turns and reflections about the origin.
MOTIONS = [
    lambda y, x: (y, -x),
    lambda y, x: (-y, x),
    lambda y, x: (-y, -x),
    lambda y, x: (x, y),
    lambda y, x: (x, -y),
    lambda y, x: (-x, y),
    lambda y, x: (-x, -y),
]


def cells(rows):
    return [(y, x) for y in range(len(rows)) for x in range(len(rows))]


def is_symmetric(rows):
    """85% of the borders land on borders."""
    last = len(rows) - 1
    borders = {
        (2 * y + down - last, 2 * x + across - last)
        for y, x in cells(rows)
        for down, across in ((0, 1), (1, 0))
        if max(y + down, x + across) <= last and rows[y][x] != rows[y + down][x + across]
    }
    return any(sum(move(*each) in borders for each in borders) >= 0.85 * len(borders) for move in MOTIONS)


def cornered(shape):
    top, left = map(min, zip(*shape, strict=True))
    return tuple(sorted((y - top, x - left) for y, x in shape))


def images(shape):
    return [cornered([move(*cell) for cell in shape]) for move in MOTIONS]


def is_rectangle(shape):
    bottom, right = map(max, zip(*shape, strict=True))
    return len(shape) == (bottom + 1) * (right + 1)


def shows_a_figure(rows):
    """Symmetric, or a shape of four cells thrice, or a symmetric region of eight that is no rectangle."""
    shapes = [cornered([(y, x) for y, x in cells(rows) if rows[y][x] == name]) for name in set("".join(rows))]
    copies = Counter(min(shape, *images(shape)) for shape in shapes if len(shape) >= 4)
    return (
        is_symmetric(rows)
        or max(copies.values(), default=0) >= 3
        or any(len(shape) >= 8 and not is_rectangle(shape) and shape in images(shape) for shape in shapes)
    )


def corners(rows):
    """The points inside the board where a border bends or meets another."""
    return sum(
        (rows[y][x] != rows[y][x + 1] or rows[y + 1][x] != rows[y + 1][x + 1])
        and (rows[y][x] != rows[y + 1][x] or rows[y][x + 1] != rows[y + 1][x + 1])
        for y, x in cells(rows[1:])
    )
