"""Fills a board around the cells that a setter has locked."""

from purrplex.cats.board import Board, parse
from purrplex.cats.grid import Grid, Mask
from purrplex.cats.making.around import sketch_around
from purrplex.cats.making.generator import filled
from purrplex.cats.making.strokes import one_of
from purrplex.cats.solving.rating import grade
from purrplex.model.jobs import Job
from purrplex.model.streams import Stream
from purrplex.model.tiers import TIERS, Tier, by_nearness
from purrplex.model.words import Refusal

_EFFORT = 60_000  # an attempt costs the board's cells
_OTHER_TIERS_SHARE = 6  # each gets this much less
_SMALL = 4  # cells


def fill(grid: Grid, parts: list[Mask], tier: Tier, stream: Stream) -> Job[Board]:
    """A unique board of this tier, or else the nearest. The parts grow only if they must."""
    attempts = _EFFORT // grid.size**2
    for loosely in (False, True):
        for wanted in by_nearness(tier, TIERS):
            started = False
            for _ in range(attempts if wanted == tier else attempts // _OTHER_TIERS_SHARE):
                shapes = _grown(grid, parts, stream) if loosely else parts
                # A gap of one cell is the setter's choice, and is not held against the board.
                holes = [gap for gap in grid.pieces(grid.everything ^ sum(shapes)) if gap.bit_count() == 1]
                if sketch := sketch_around(grid, shapes + holes, 0, stream):
                    started = True
                    if draft := (yield from filled(sketch, wanted, stream)):
                        board = parse(draft.rows)
                        if (yield from grade(board)).tier == wanted:
                            return board
                yield None
            if not started and wanted == tier:
                break
    raise Refusal("cats.refused.fill")


def _grown(grid: Grid, parts: list[Mask], stream: Stream) -> list[Mask]:
    """Small parts take a few cells more. Then they swallow small gaps, and those left without a region."""
    parts = parts[:]
    for number in stream.shuffled(range(len(parts))):
        for _ in range(stream.below(_SMALL) if parts[number].bit_count() < _SMALL else 0):
            if room := grid.beside(parts[number]) & ~sum(parts):
                parts[number] |= one_of(room, stream)
    gaps = sorted(grid.pieces(grid.everything ^ sum(parts)), key=int.bit_count, reverse=True)
    for count, gap in enumerate(gaps, len(parts)):
        if parts and (count >= grid.size or (gap.bit_count() < _SMALL and stream.below(3))):
            parts[
                stream.choice([number for number, part in enumerate(parts) if part & grid.beside(gap)])
            ] |= gap
    return parts
