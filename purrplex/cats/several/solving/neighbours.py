"""The rules about the room that one cat, or one unit's cats, must leave for others."""

from collections.abc import Iterator

from purrplex.cats.board import Position
from purrplex.cats.grid import Mask
from purrplex.cats.several.board import Board
from purrplex.cats.several.seating import IMPOSSIBLE
from purrplex.cats.several.solving.bands import bands_of, open_regions
from purrplex.cats.several.solving.rules import Hit
from purrplex.model.bits import bits

_MOST_SEATS = 8  # open cells of a unit whose seatings a player would go through


def broken_units(board: Board, position: Position, near: Mask = -1) -> list[int]:
    """Those with too many cats, or too little room for the rest."""
    common, (open_cells, cats), quota = board.seating.common, position, board.quota
    return [
        number
        for number, unit in enumerate(board.units)
        if unit & near
        and (need := quota - (unit & cats).bit_count())
        and (need < 0 or common(unit & open_cells, need) == IMPOSSIBLE)
    ]


def _starved(board: Board, position: Position, reached: Position) -> list[int]:
    return broken_units(board, reached, position.open ^ reached.open)


def starved_by(board: Board, position: Position, seated: Position) -> tuple[int, ...]:
    """A unit, or else two lines side by side, that a seating leaves too little room. Or nothing."""
    if units := _starved(board, position, seated):
        return (units[0],)
    changed = position.open ^ seated.open
    for lines, cells in board.line_pairs:
        if cells & changed:
            need = 2 * board.quota - (cells & seated.cats).bit_count()
            if need > 1 and board.pair_fits(lines, cells & seated.open, need - 1):
                return lines
    return ()


def fillings(board: Board, position: Position) -> list[Hit]:
    """A cat that would fill a unit, and so leave another too little room."""
    last_places = 0
    for unit, need in zip(board.units, board.needs(position.cats), strict=True):
        last_places |= unit if need == 1 else 0
    return [
        Hit("filling", 0, 1 << cell, (starved[0],))
        for cell in bits(position.open & last_places)
        if (starved := _starved(board, position, board.seated(position, 1 << cell)))
    ]


def seatings_of(board: Board, position: Position, cells: Mask, count: int) -> Iterator[Position]:
    """The position after each way to seat so many cats on these cells."""
    for cell in bits(cells & position.open):
        cells ^= 1 << cell
        seated = board.seated(position, 1 << cell)
        yield from seatings_of(board, seated, cells, count - 1) if count > 1 else [seated]


def fair_seatings(board: Board, position: Position) -> list[Hit]:
    """What a small unit's seatings have in common, without those that leave others too little room."""
    hits = []
    for number, need in enumerate(board.needs(position.cats)):
        pen = board.units[number] & position.open
        if need < 1 or pen.bit_count() > _MOST_SEATS:
            continue
        placed, cleared = pen, position.open
        for seated in seatings_of(board, position, pen, need):
            spared = seated.open | seated.cats
            if (placed & ~seated.cats or cleared & spared) and not starved_by(board, position, seated):
                placed &= seated.cats
                cleared &= ~spared
        if (placed or cleared) and not placed & cleared:
            hits.append(Hit("seatings", placed, cleared, (number,), (), pen, need))
    return hits


def band_crowdings(board: Board, position: Position) -> list[Hit]:
    """A cat after which the regions could not give a band enough cats, or would have to give it too many."""
    needs, room, hits = board.needs(position.cats), board.seating.room, []
    regions = open_regions(board, position, needs)
    untried = {1 << cell: board.seated(position, 1 << cell).open for cell in bits(position.open)}
    by_width = sorted(bands_of(board, position, needs, range(1, board.size)), key=lambda band: len(band[0]))
    for lines, band, need in by_width:
        meeting = [(cells, count) for _, cells, count in regions if cells & band]
        overhang = sum([cells for cells, _ in meeting]) ^ band
        surplus = sum([count for _, count in meeting]) - need
        for form, side, wanted in (("short", band, need), ("over", overhang, surplus)):
            parts = [
                (cells, part, count, room(part, count)) for cells, count in meeting if (part := cells & side)
            ]
            spare = sum([part[3] for part in parts]) - wanted
            if not 0 <= spare <= 1:
                continue
            for cat, left in [*untried.items()]:
                lost = -bool(cat & side)
                for cells, part, count, most in parts:
                    if part & left != part or cat & cells:
                        lost += most - room(part & left, count - bool(cat & cells))
                if lost > spare:
                    del untried[cat]
                    others = tuple(number for number, cells, _ in regions if cells & band)
                    hits.append(Hit("band-crowding", 0, cat, (*lines,), others, form=form))
    return hits
