"""The rules that count the cats of a *band*, some rows or columns side by side, region by region."""

from collections.abc import Iterator
from typing import NamedTuple

from purrplex.cats.board import Position
from purrplex.cats.grid import Mask
from purrplex.cats.several.board import Board
from purrplex.cats.several.solving.rules import Hit, penned

_MOST_LEFT_OVER = 4  # cats; more than that seldom show anything


class Share(NamedTuple):
    """What one region can give to a band."""

    region: int
    inside: Mask
    outside: Mask
    need: int
    least: int  # the cats that have no room outside
    most: int  # the cats that have room inside


def bands_of(
    board: Board, position: Position, needs: list[int], widths: range
) -> Iterator[tuple[range, Mask, int]]:
    """The lines, open cells and need of each band that neither starts nor ends with a full line."""
    size, units = board.size, board.units
    for first in range(2 * size):
        if needs[first]:
            cells = need = 0
            for last in range(first, min(first + widths[-1], size if first < size else 2 * size)):
                cells |= units[last]
                need += needs[last]
                if needs[last] and last - first + 1 in widths:
                    yield range(first, last + 1), cells & position.open, need


def open_regions(board: Board, position: Position, needs: list[int]) -> list[tuple[int, Mask, int]]:
    numbers = range(2 * board.size, 3 * board.size)
    return [(each, cells, needs[each]) for each in numbers if (cells := board.units[each] & position.open)]


def whole_regions(board: Board, position: Position, spare: range) -> list[Hit]:
    """A band against the regions inside it, or those that meet it, where they differ by `spare` cats.

    What is left of the band, or what sticks out of it, takes the difference.
    """
    needs, hits = board.needs(position.cats), []
    regions = open_regions(board, position, needs)
    for lines, band, need in bands_of(board, position, needs, range(1, board.size)):
        rest, overhang, short, surplus = band, 0, need, -need
        for _, cells, count in regions:
            if inside := cells & band:
                surplus += count
                if inside == cells:
                    rest ^= cells
                    short -= count
                else:
                    overhang |= cells ^ inside
        for form, pen, count in (("inside", rest, short), ("meeting", overhang, surplus)):
            if count in spare and pen and pen != band:
                counted = band ^ rest if form == "inside" else band
                others = tuple(number for number, cells, _ in regions if cells & counted)
                if count:
                    hits += penned(board, position, pen, count, "leftovers", (*lines,), others, form)
                else:
                    hits.append(Hit("band", 0, pen, (*lines,), others, form=form))
    return hits


def bands(board: Board, position: Position) -> list[Hit]:
    return whole_regions(board, position, range(1))


def leftovers(board: Board, position: Position) -> list[Hit]:
    return whole_regions(board, position, range(1, _MOST_LEFT_OVER + 1))


def shares_of(board: Board, position: Position, band: Mask) -> list[Share]:
    room, shares = board.seating.room, []
    for region, cells, need in open_regions(board, position, board.needs(position.cats)):
        if inside := cells & band:
            outside = cells ^ inside
            shares.append(
                Share(region, inside, outside, need, need - room(outside, need), room(inside, need))
            )
    return shares


def _shares(board: Board, position: Position, rule: str, widths: range) -> list[Hit]:
    needs, room, hits = board.needs(position.cats), board.seating.room, []
    regions = open_regions(board, position, needs)
    for lines, band, need in bands_of(board, position, needs, widths):
        least = most = 0
        for _, cells, count in regions:
            if inside := cells & band:
                most += room(inside, count)
                least += count - room(cells ^ inside, count)
        if 0 <= most - need < board.quota or 0 <= need - least < board.quota:
            shares = shares_of(board, position, band)
            hits += _from_shares(board, position, rule, (*lines,), shares, most - need, need - least)
    return hits


def _from_shares(
    board: Board,
    position: Position,
    rule: str,
    lines: tuple[int, ...],
    shares: list[Share],
    spare: int,
    free: int,
) -> list[Hit]:
    """The regions could give `spare` cats more than the band needs, and must give all but `free` of them."""
    hits, regions = [], tuple(share.region for share in shares)
    for _, inside, outside, need, least, most in shares:
        if spare >= 0 and (count := most - spare) > least:
            if count == need:
                hits.append(Hit(rule, 0, outside, lines, regions, inside, count, "gives-all"))
            else:
                hits += penned(board, position, inside, count, rule, lines, regions, "gives")
        if free >= 0 and (count := need - least - free) > need - most:
            if count == need:
                hits.append(Hit(rule, 0, inside, lines, regions, outside, count, "keeps-all"))
            else:
                hits += penned(board, position, outside, count, rule, lines, regions, "keeps")
    return hits


def line_shares(board: Board, position: Position) -> list[Hit]:
    return _shares(board, position, "line-shares", range(1, 2))


def band_shares(board: Board, position: Position) -> list[Hit]:
    return _shares(board, position, "band-shares", range(2, board.size))
