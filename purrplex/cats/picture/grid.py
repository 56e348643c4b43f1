"""Finds the grids that a picture may hold, from the rhythm of its straight edges."""

from collections import Counter
from itertools import accumulate, chain, pairwise
from math import dist, isclose, prod
from operator import add
from typing import NamedTuple, TypeAlias

from purrplex.cats.board import LARGEST, SMALLEST
from purrplex.cats.picture.edges import Edges
from purrplex.jobs import Job

SIZES = range(SMALLEST, LARGEST + 1)
LEAST_PITCH = 9  # pixels from one line to the next
PITCHES_TRIED = 4
LINE_REACH = 0.2  # of the pitch: how far from its middle a line or a gap may have edges
DRAWN, UNBROKEN = 0.7, 0.86  # shares of the middle of a cell's side that a line covers

Axes: TypeAlias = tuple[Edges, Edges]  # across, down
Sides: TypeAlias = list[list[bool]]  # for each line, whether it is drawn beside each cell that it passes


class Block(NamedTuple):
    """A rectangle of cells, by the numbers of the lines around it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    def holds(self, other: "Block") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


class Grid(NamedTuple):
    """Evenly spaced lines, in pixels."""

    xs: list[float]
    ys: list[float]
    margin: float  # from the middle of a thick line to clear fill
    drawn: float  # the share of the cells' inner sides that are drawn
    ragged: bool  # an outer row or column lacks the lines that the others have
    part_of: tuple[int, int] | None  # the columns and rows of a larger ruled area around it

    @property
    def size(self) -> int:
        return len(self.xs) - 1

    @property
    def pitch(self) -> float:
        return (self.xs[2] - self.xs[1] + self.ys[2] - self.ys[1]) / 2

    @property
    def worth(self) -> float:
        return self.pitch * _worth(self.size, self.drawn)

    def matches(self, other: "Grid") -> bool:
        lines, others = self.xs + self.ys, other.xs + other.ys
        return self[3:] == other[3:] and self.size == other.size and dist(lines, others) < 2


def grids(axes: Axes, firm: Axes) -> Job[list[Grid]]:
    """Square grids worth reading, the likeliest first. `firm` edges, free of ringing, give lines' widths."""
    across, down = axes
    found = []
    for pitch in (yield from _pitches(across, down)):
        xs, ys = _lines(across, pitch), _lines(down, pitch)
        yield None
        if min(len(xs), len(ys)) <= SIZES[0]:
            continue
        upright = yield from _sides(across, xs, ys, pitch)
        level = yield from _sides(down, ys, xs, pitch)
        ruled = _ruled_block(upright, level)
        for block in dict.fromkeys(_squares(ruled, upright, level)):
            yield None
            even_xs, even_ys = (
                _evened(xs[block.left + 1 : block.right]),
                _evened(ys[block.top + 1 : block.bottom]),
            )
            if (
                even_xs
                and even_ys
                and isclose(even_xs[1] - even_xs[0], even_ys[1] - even_ys[0], rel_tol=0.06)
            ):
                part_of = ruled.shape if prod(ruled.shape) > prod(block.shape) else None
                drawn, ragged = _drawn(block, upright, level), _is_ragged(block, upright, level)
                found.append(Grid(*_fitted(firm, even_xs, even_ys), drawn, ragged, part_of))
    return sorted(found, key=lambda grid: -grid.worth)


def _pitches(across: Edges, down: Edges) -> Job[list[int]]:
    """The spacings at which edges repeat most along both axes."""
    strength = {}
    pitch = LEAST_PITCH
    while pitch <= 1.1 * min(across.length, down.length) / SIZES[0]:
        strength[pitch] = across.rhythm(pitch) * down.rhythm(pitch)
        pitch += 1 + pitch // 100
        if len(strength) % 24 == 0:
            yield None
    best: list[int] = []
    for pitch in sorted(strength, key=lambda pitch: -strength[pitch]):
        if strength[pitch] and all(abs(pitch - other) > 0.15 * other for other in best):
            best.append(pitch)
    return best[:PITCHES_TRIED]


def _lines(edges: Edges, pitch: int) -> list[float]:
    """Steps both ways from the clearest line, settling on each next one, or keeping pace if there is none."""
    profile = edges.profile(pitch)
    anchor = _clearest_line(profile, pitch)

    def settled(place: float) -> float:
        for _ in range(2):
            window = _around(place, pitch, edges.length)
            weights = [profile[at] ** 2 for at in window]
            if 25 * sum(weights) > profile[anchor] ** 2:
                place = sum((at + 0.5) * weight for at, weight in zip(window, weights, strict=True))
                place /= sum(weights)
        return place

    lines = [settled(anchor)]
    for step in (pitch, -pitch):
        for _ in range(SIZES[-1] + 1):
            if not -LINE_REACH * pitch < lines[-1] + step < edges.length + LINE_REACH * pitch:
                break
            lines.append(settled(lines[-1] + step))
        lines.reverse()
    return lines


def _clearest_line(profile: list[int], pitch: int) -> int:
    """The position with the longest edge and the longest at three paces to each side."""
    padded = [0] * (3 * pitch + 1) + profile + [0] * (3 * pitch + 1)
    floor = 1 + max(profile) // 10
    near = [floor + max(three) for three in zip(padded, padded[1:], padded[2:], strict=False)]
    return max(
        range(len(profile)), key=lambda at: prod(near[at : at + 7 * pitch : pitch]) * profile[at] ** 0.5
    )


def _around(line: float, pitch: float, length: int) -> range:
    reach = LINE_REACH * pitch + 0.5
    return range(max(round(line - reach), 0), min(round(line + reach), length))


def _sides(edges: Edges, lines: list[float], crossing: list[float], pitch: int) -> Job[Sides]:
    sides = []
    for line in lines:
        found = _edge_offsets(edges, line, crossing, pitch, DRAWN)
        # A button beside the board has edges too, but seldom just where the line has its own.
        counts = Counter(chain.from_iterable(found))
        usual = [offset for offset, count in counts.items() if 3 * count > max(counts.values())]
        near = {offset for offset in counts if any(abs(offset - own) <= 1 + pitch / 30 for own in usual)}
        cropped = min(line, edges.length - line) < LINE_REACH * pitch  # the picture's edge stands for a frame
        sides.append([cropped or not near.isdisjoint(side) for side in found])
        yield None
    return sides


def _edge_offsets(
    edges: Edges, line: float, crossing: list[float], pitch: float, least: float
) -> list[list[float]]:
    """For each cell that a line passes, how far from it lie edges that cover this much of the side."""
    window = _around(line, pitch, edges.length)
    covers = (
        edges.cover(window, start + 0.2 * pitch, end - 0.2 * pitch) for start, end in pairwise(crossing)
    )
    return [
        [at + 0.5 - line for at, share in zip(window, cover, strict=True) if share >= least]
        for cover in covers
    ]


def _ruled_block(upright: Sides, level: Sides) -> Block:
    """The rectangle in which lines cross most fully. On a frame they only meet, with three arms."""
    crossings = [
        [
            1 if upright[x][y - 1] and upright[x][y] and level[y][x - 1] and level[y][x] else -1
            for x in range(1, len(upright) - 1)
        ]
        for y in range(1, len(level) - 1)
    ]
    best, block = 0, Block(0, 0, 0, 0)
    for top in range(len(crossings)):
        sums = [0] * len(crossings[0])
        for bottom in range(top, len(crossings)):
            sums = list(map(add, sums, crossings[bottom]))
            run = left = 0
            for right, column in enumerate(sums):
                if run <= 0:
                    run, left = 0, right
                run += column
                if run > best:
                    best, block = run, Block(left, top, right + 2, bottom + 2)
    return block


def _squares(ruled: Block, upright: Sides, level: Sides) -> list[Block]:
    """The ruled block if it is square, and the best framed squares: a board may have few inner lines."""
    down, along = ([[0, *accumulate(line)] for line in sides] for sides in (upright, level))
    framed = [
        Block(left, top, left + size, top + size)
        for size in SIZES
        for left in range(len(upright) - size)
        for top in range(len(level) - size)
        if down[left][top + size] - down[left][top] >= 0.8 * size
        and down[left + size][top + size] - down[left + size][top] >= 0.8 * size
        and along[top][left + size] - along[top][left] >= 0.8 * size
        and along[top + size][left + size] - along[top + size][left] >= 0.8 * size
    ]
    columns, rows = ruled.shape
    if columns == rows and rows in SIZES:
        return [ruled, *[block for block in framed if block != ruled and block.holds(ruled)][-2:]]
    worth = {block: _worth(block.shape[0], _drawn(block, upright, level)) for block in framed[-24:]}
    return [*sorted(worth, key=lambda block: -worth[block])[:2], *framed[-1:]]


def _worth(size: int, drawn: float) -> float:
    """The inner sides, much discounted for gaps: a grid beats a finer one, or itself and a row of buttons."""
    return size * (size - 1) * drawn**6


def _drawn(block: Block, upright: Sides, level: Sides) -> float:
    left, top, right, bottom = block
    inner = [line[top:bottom] for line in upright[left + 1 : right]]
    inner += [line[left:right] for line in level[top + 1 : bottom]]
    return sum(map(sum, inner)) / sum(map(len, inner))


def _is_ragged(block: Block, upright: Sides, level: Sides) -> bool:
    left, top, right, bottom = block
    rows = [[line[row] for line in upright[left + 1 : right]] for row in (top, bottom - 1)]
    columns = [[line[column] for line in level[top + 1 : bottom]] for column in (left, right - 1)]
    core = _drawn(Block(left + 1, top + 1, right - 1, bottom - 1), upright, level)
    return core > 0.9 and any(sum(strip) <= 0.7 * len(strip) for strip in rows + columns)


def _evened(inner: list[float]) -> list[float] | None:
    """The even spacing that fits the inner lines, if one does. A frame or a card would skew the outer two."""
    middle, mean = (len(inner) - 1) / 2, sum(inner) / len(inner)
    pitch = sum((index - middle) * line for index, line in enumerate(inner))
    pitch /= sum((index - middle) ** 2 for index in range(len(inner)))
    even = [mean + (index - middle) * pitch for index in range(-1, len(inner) + 1)]
    return even if dist(inner, even[1:-1]) / len(inner) ** 0.5 < 1 + 0.03 * pitch else None


def _fitted(axes: Axes, xs: list[float], ys: list[float]) -> tuple[list[float], list[float], float]:
    """The lines and their margin, with the outer ones moved in where a heavy frame covers the cells."""
    upright = [_edge_offsets(axes[0], x, ys, xs[1] - xs[0], UNBROKEN) for x in xs]
    level = [_edge_offsets(axes[1], y, xs, ys[1] - ys[0], UNBROKEN) for y in ys]
    reaches = sorted(max(map(abs, side), default=1) for line in upright[1:-1] + level[1:-1] for side in line)
    margin = reaches[len(reaches) * 17 // 20]

    def framed(lines: list[float], offsets: list[list[list[float]]]) -> list[float]:
        def excess(sides: list[list[float]], inward: int) -> float:
            depths = sorted(max((inward * offset for offset in side), default=0) for side in sides)
            return inward * max(depths[len(depths) // 2] - margin, 0)

        return [lines[0] + excess(offsets[0], 1), *lines[1:-1], lines[-1] + excess(offsets[-1], -1)]

    return framed(xs, upright), framed(ys, level), margin
