"""Finds the grids that a picture may hold, from the rhythm of its straight edges."""

from itertools import accumulate, pairwise
from operator import add
from typing import NamedTuple, TypeAlias

from purrplex.cats.picture.edges import Edges
from purrplex.jobs import Job

SIZES = range(4, 21)
LEAST_PITCH = 9  # pixels from one line to the next
PITCHES_TRIED = 3
LINE_REACH = 0.2  # of the pitch: how far from its middle a line or a gap may have edges
DRAWN = 0.4  # the share of a cell's side that even a dashed line covers

Sides: TypeAlias = list[list[bool]]  # for each line, whether it is drawn beside each cell that it passes


class Block(NamedTuple):
    """A rectangle of cells, by the numbers of the lines around it."""

    left: int
    top: int
    right: int
    bottom: int

    def holds(self, other: "Block") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


class Grid(NamedTuple):
    """Evenly spaced lines, in pixels."""

    xs: list[float]
    ys: list[float]
    margin: float  # from the middle of a thick line to clear fill
    drawn: int  # how many inner sides of cells are drawn
    ruled: tuple[int, int] | None  # the columns and rows that are ruled, if they go on beyond this grid

    @property
    def size(self) -> int:
        return len(self.xs) - 1

    @property
    def pitch(self) -> float:
        return (self.xs[1] - self.xs[0] + self.ys[1] - self.ys[0]) / 2


def grids(across: Edges, down: Edges) -> Job[list[Grid]]:
    """Square grids worth reading, the most fully drawn first."""
    found = []
    for pitch in (yield from _pitches(across, down)):
        xs, ys = _lines(across, pitch), _lines(down, pitch)
        if min(len(xs), len(ys)) <= SIZES[0]:
            continue
        upright = yield from _sides(across, xs, ys, pitch)
        level = yield from _sides(down, ys, xs, pitch)
        ruled = _ruled_block(upright, level)
        yield None
        for block in _squares(ruled, upright, level):
            inner_xs, inner_ys = xs[block.left + 1 : block.right], ys[block.top + 1 : block.bottom]
            even_xs, even_ys = _evened(inner_xs), _evened(inner_ys)
            reaches = sorted(_reaches(across, even_xs, even_ys) + _reaches(down, even_ys, even_xs))
            beyond = None if block.holds(ruled) else (ruled.right - ruled.left, ruled.bottom - ruled.top)
            margin = reaches[len(reaches) * 17 // 20]
            found.append(Grid(even_xs, even_ys, margin, _drawn(block, upright, level), beyond))
            yield None
    return sorted(found, key=lambda grid: -_worth(grid))


def _worth(grid: Grid) -> float:
    """Drawn sides, discounted by those not drawn, so that a grid beats one of half its pitch."""
    return grid.drawn * (grid.drawn / (2 * grid.size * (grid.size - 1))) ** 2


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
    profile, anchor = edges.profile(pitch)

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
            if not -0.3 * pitch < lines[-1] + step < edges.length + 0.3 * pitch:
                break
            lines.append(settled(lines[-1] + step))
        lines.reverse()
    return lines


def _around(line: float, pitch: float, length: int) -> range:
    reach = LINE_REACH * pitch + 0.5
    return range(max(round(line - reach), 0), min(round(line + reach), length))


def _sides(edges: Edges, lines: list[float], crossing: list[float], pitch: int) -> Job[Sides]:
    spans = [(start + 0.2 * pitch, end - 0.2 * pitch) for start, end in pairwise(crossing)]
    sides = []
    for line in lines:
        window = _around(line, pitch, edges.length)
        cropped = window.start == 0 or window.stop == edges.length  # the picture's edge stands for a frame
        sides.append([cropped or max(edges.cover(window, *span)) >= DRAWN for span in spans])
        yield None
    return sides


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
    side = min(ruled.right - ruled.left, ruled.bottom - ruled.top)
    if side == max(ruled.right - ruled.left, ruled.bottom - ruled.top) and side in SIZES:
        return [ruled, *[block for block in framed if block != ruled and block.holds(ruled)][-2:]]
    return sorted(framed[-12:], key=lambda block: -_drawn(block, upright, level))[:3]


def _drawn(block: Block, upright: Sides, level: Sides) -> int:
    left, top, right, bottom = block
    inner = [line[top:bottom] for line in upright[left + 1 : right]]
    inner += [line[left:right] for line in level[top + 1 : bottom]]
    return sum(map(sum, inner))


def _evened(inner: list[float]) -> list[float]:
    """The even spacing nearest to the inner lines, with the outer two, which a frame or a card would skew."""
    middle, mean = (len(inner) - 1) / 2, sum(inner) / len(inner)
    pitch = sum((index - middle) * line for index, line in enumerate(inner))
    pitch /= sum((index - middle) ** 2 for index in range(len(inner)))
    return [mean + (index - middle) * pitch for index in range(-1, len(inner) + 1)]


def _reaches(edges: Edges, lines: list[float], crossing: list[float]) -> list[float]:
    """For each inner side of a cell, how far from the line its edges lie."""
    pitch = lines[1] - lines[0]
    reaches = []
    for line in lines[1:-1]:
        window = _around(line, pitch, edges.length)
        for start, end in pairwise(crossing):
            cover = edges.cover(window, start + 0.2 * pitch, end - 0.2 * pitch)
            offsets = [abs(at + 0.5 - line) for at, share in zip(window, cover, strict=True) if share > 0.85]
            reaches.append(max(offsets, default=1))
    return reaches
