"""Regions grow at the cost of larger ones, the smallest first, for as long as the board stays unique.

The board gets harder as it goes, since small regions are what give cats away.
"""

from purrplex.cats.grid import Mask, cells_of
from purrplex.cats.making.plan import Plan
from purrplex.cats.making.shape import one_cell_limit
from purrplex.cats.making.sketch import Sketch
from purrplex.cats.making.strokes import Stroke, nubs
from purrplex.cats.making.styles import Style
from purrplex.model.jobs import Job
from purrplex.model.streams import Stream
from purrplex.model.tiers import Tier

_SEA_SHARE = 38  # per cent of the board, below which islands leave the sea alone
_STROKES_A_SLICE = 4


def grow(sketch: Sketch, plan: Plan, style: Style, tier: Tier, stream: Stream) -> Job[list[list[Mask]]]:
    """The regions after each stroke; or nothing, as soon as too many are stuck at one cell."""
    size, answer = sketch.grid.size, sum(sketch.cats)
    strokes = [stream.choice(style.strokes) for _ in range(size)]
    lead = 1 + stream.below(3)  # how much larger a region must be to give up cells
    # A region never asks twice for a cell, so growth ends.
    wanted = [allowed & ~answer & ~sketch.fixed for allowed in plan.allowed]
    growing = [number for number, cat in enumerate(sketch.cats) if not cat & sketch.fixed]
    stages = []
    areas = list(map(int.bit_count, sketch.regions))
    spare_ones = one_cell_limit(size, tier)
    while growing:
        number = min(growing, key=areas.__getitem__)
        least = areas[number] + lead
        room = wanted[number] & sum([region for region in sketch.regions if region.bit_count() > least])
        while cells := _next_stroke(sketch, number, room, strokes[number], style, stream):
            wanted[number] ^= cells
            room ^= cells
            if sketch.claim(number, cells, plan.allowed[number], plan.safe[number]):
                areas = list(map(int.bit_count, sketch.regions))
                stages.append(sketch.regions)
                if not len(stages) % _STROKES_A_SLICE:
                    yield None
                break
        else:
            growing.remove(number)
            spare_ones -= areas[number] == 1
            if spare_ones < 0:
                return []
            yield None
    return stages


def _next_stroke(
    sketch: Sketch, number: int, room: Mask, stroke: Stroke, style: Style, stream: Stream
) -> Mask:
    grid, region, sea = sketch.grid, sketch.regions[number], sketch.regions[0]
    if style.has_sea and number:
        share = 100 * sea.bit_count() // grid.size**2
        if region.bit_count() < 4 or share >= _SEA_SHARE:
            shores = grid.beside(grid.everything ^ sea ^ region)
            if offshore := stroke(grid, region, room & sea & ~shores, stream):
                return offshore
        if region.bit_count() >= 4 and share < 50:
            room &= ~sea
    return stroke(grid, region, room, stream)


def stir(sketch: Sketch, stream: Stream) -> None:
    """Move a few cells at random. Growth alone reaches too few of the layouts of a small board."""
    grid = sketch.grid
    movable = grid.everything ^ sum(sketch.cats)
    for _ in range(stream.below(grid.size + 1)):
        number = stream.below(grid.size)
        if edge := grid.beside(sketch.regions[number]) & movable:
            sketch.claim(number, 1 << stream.choice(cells_of(edge)), grid.everything, 0)


def tidy(sketch: Sketch, plan: Plan) -> None:
    """Hand each nub of a large region to the region that it pokes into."""
    grid = sketch.grid
    ragged = sum([nubs(grid, region) for region in sketch.regions if region.bit_count() > 5])
    for cell in cells_of(ragged & ~sum(sketch.cats)):
        for number, region in enumerate(sketch.regions):
            if not region >> cell & 1 and (region & grid.sides[cell]).bit_count() > 1:
                sketch.claim(number, 1 << cell, plan.allowed[number], plan.safe[number])
                break
