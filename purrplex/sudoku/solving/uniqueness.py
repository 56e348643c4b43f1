"""Techniques that assume one solution: they strike what would leave the puzzle with two.

Four empty cells in two rows, two columns and two boxes cannot end up with only two digits among them, since
those could change places.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from purrplex.sudoku.board import CELLS, HOUSES, HOUSES_OF
from purrplex.sudoku.solving.candidates import (
    BITS,
    MEETING,
    NEEDS_OF,
    OPTIONS_OF,
    Mask,
    Position,
    candidates_in,
    house_need,
    meeting,
    union,
)
from purrplex.sudoku.solving.hits import Hit, all_fields
from purrplex.sudoku.solving.links import PLACES, in_cells
from purrplex.sudoku.solving.search import bits_of, rivals

_MOST_HELPERS = 3  # cells that make a subset with a rectangle's extra digits


class _Rectangle(NamedTuple):
    corners: tuple[int, int, int, int]  # one that has just the pair, its two neighbours, and the far one
    pair: int
    floor: tuple[int, ...]  # the corners that have no other digit
    roof: tuple[int, ...]


@cache
def _rectangles_at(cell: int) -> list[tuple[int, int, int]]:
    """The other corners of each rectangle that has two of its cells in every house that it touches."""
    row, column, _ = HOUSES_OF[cell]
    found = []
    for beside in HOUSES[row]:
        for below in HOUSES[column]:
            corners = cell, beside, below, below + beside - cell
            boxes = sorted(HOUSES_OF[corner][2] for corner in corners)
            if cell not in (beside, below) and boxes[0] == boxes[1] != boxes[2] == boxes[3]:
                found.append(corners[1:])
    return found


@lru_cache(maxsize=1)
def _rectangles(position: Position) -> list[_Rectangle]:
    """Those that could still be filled with the two digits of one corner."""
    fields, found = all_fields(position), []
    for _, _, (cell,) in in_cells(position):
        pair = fields[cell]
        for beside, below, far in _rectangles_at(cell):
            sides, end = fields[beside] & fields[below] & pair, fields[far] & pair
            if sides and end and sides | end == pair:
                corners = cell, beside, below, far
                floor = tuple(corner for corner in corners if not fields[corner] & ~pair)
                found.append(_Rectangle(corners, pair, floor, tuple(c for c in corners if c not in floor)))
    return found


def _noted(cells: Iterable[int], digits: int) -> Mask:
    return union([BITS[OPTIONS_OF[cell][digit]] for cell in cells for digit in PLACES[digits]])


def _hits(position: Position, found: Iterable[tuple[_Rectangle, tuple[int, ...], Mask]]) -> list[Hit]:
    """From each rectangle, the needs that it rests on and what it strikes."""
    hits: dict[tuple[frozenset[int], Mask], Hit] = {}
    for (corners, pair, _, _), base, struck in found:
        if struck := struck & position:
            pattern = position & _noted(corners, pair)
            fins = position & meeting(corners) & ~pattern
            hit = Hit(base, struck=struck, pattern=pattern, fins=fins, corners=corners)
            hits.setdefault((frozenset(corners), struck), hit)
    # A rectangle that has all its eight candidates is easier to see.
    return sorted(hits.values(), key=lambda hit: -hit.pattern.bit_count())


def one_extra_corner(position: Position) -> list[Hit]:
    """Type 1: the only corner with other digits must take one of them."""
    lone = [each for each in _rectangles(position) if len(each.roof) == 1]
    return _hits(position, [(each, each.floor, _noted(each.roof, each.pair)) for each in lone])


def one_extra_digit(position: Position) -> list[Hit]:
    """Types 2 and 5: the only other digit must stand in one of the corners that have it."""
    fields, found = all_fields(position), []
    for each in _rectangles(position):
        extra = PLACES[union([fields[cell] for cell in each.roof]) & ~each.pair]
        if len(extra) == 1 and len(each.roof) > 1:
            seen = rivals(frozenset(OPTIONS_OF[cell][extra[0]] for cell in each.roof), True)[1]
            found.append((each, each.corners, bits_of(candidates_in(seen & position))))
    return _hits(position, found)


def _roofs(position: Position) -> Iterator[tuple[_Rectangle, int]]:
    """Each rectangle with two corners that have other digits, and each house that holds both."""
    for each in _rectangles(position):
        if len(each.roof) == 2 and each.corners[0] == min(each.floor):
            one, other = (HOUSES_OF[cell] for cell in each.roof)
            yield from ((each, house) for house in one if house in other)


def extra_subset(position: Position) -> list[Hit]:
    """Type 3: the two corners' other digits count as one cell of a naked subset."""
    fields, found = all_fields(position), []
    for each, house in _roofs(position):
        extra = union([fields[cell] for cell in each.roof]) & ~each.pair
        others = [cell for cell in HOUSES[house] if fields[cell] and cell not in each.roof]
        for size in range(max(extra.bit_count() - 1, 1), min(len(others) - 1, _MOST_HELPERS) + 1):
            near = [cell for cell in others if (fields[cell] | extra).bit_count() <= size + 1]
            for helpers in combinations(near, size):
                digits = union([extra, *(fields[cell] for cell in helpers)])
                if digits.bit_count() == size + 1:
                    rest = [cell for cell in others if cell not in helpers]
                    found.append((each, each.corners + helpers, _noted(rest, digits)))
    return _hits(position, found)


def _confined(position: Position, need: int, cells: Iterable[int]) -> bool:
    places = position & MEETING[need]
    return places != 0 and not places & ~meeting(cells)


def locked_digit(position: Position) -> list[Hit]:
    """Type 4: one digit of the pair must go in the two corners, so the other cannot."""
    found = []
    for each, house in _roofs(position):
        for digit in PLACES[each.pair]:
            if _confined(position, need := house_need(house, digit + 1), each.roof):
                found.append((each, (*each.floor, need), _noted(each.roof, each.pair ^ 1 << digit)))
    return _hits(position, found)


def hidden_rectangles(position: Position) -> list[Hit]:
    """One digit keeps to the rectangle in both lines of the far corner, which then cannot have the other."""
    fields, found = all_fields(position), []
    for each in _rectangles(position):
        cell, *_, far = each.corners
        for digit in PLACES[each.pair]:
            lines = NEEDS_OF[OPTIONS_OF[far][digit]][1:3]
            if fields[lines[0]].bit_count() == fields[lines[1]].bit_count() == 2 and all(
                _confined(position, need, each.corners) for need in lines
            ):
                found.append((each, (cell, *lines), _noted([far], each.pair ^ 1 << digit)))
    return _hits(position, found)


def last_extra_candidate(position: Position) -> list[Hit]:
    """BUG+1: without one candidate every need would have two, and solutions would come in pairs."""
    fields = all_fields(position)
    odd = [cell for cell in CELLS if fields[cell].bit_count() not in (0, 2)]
    if len(odd) != 1 or fields[odd[0]].bit_count() != 3:
        return []
    counts = {need: options.bit_count() for need, options in enumerate(fields) if options}
    for candidate in candidates_in(position & MEETING[odd[0]]):
        if all(count == 2 + (need in NEEDS_OF[candidate]) for need, count in counts.items()):
            struck = (position & MEETING[odd[0]]) ^ BITS[candidate]
            return [Hit(tuple(odd), struck=struck, fins=BITS[candidate])]
    return []
