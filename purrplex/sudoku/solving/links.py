"""The strong links of a position, by kind."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from purrplex.model.bits import bits
from purrplex.sudoku.board import CELLS, HOUSES, PEERS
from purrplex.sudoku.solving.candidates import FIELD, NEEDS_OF, OPTIONS_OF, Position, house_and_digit
from purrplex.sudoku.solving.hits import Link, Node, all_fields

HOUSE_NEEDS = range(len(CELLS), len(OPTIONS_OF))
PLACES = [tuple(bits(options)) for options in range(FIELD + 1)]  # the set bits of each field
ALONE = [frozenset([candidate]) for candidate in range(len(NEEDS_OF))]


def _pairs(position: Position, needs: Iterable[int]) -> list[Link]:
    fields = all_fields(position)
    links: list[Link] = []
    for need in needs:
        if len(places := PLACES[fields[need]]) == 2:
            options = OPTIONS_OF[need]
            links.append((ALONE[options[places[0]]], ALONE[options[places[1]]], (need,)))
    return links


@lru_cache(maxsize=1)
def in_cells(position: Position) -> list[Link]:
    """Each cell that has two candidates."""
    return _pairs(position, CELLS)


@lru_cache(maxsize=1)
def in_houses(position: Position) -> list[Link]:
    """Each digit that has two places in a house."""
    return _pairs(position, HOUSE_NEEDS)


@cache
def _overlaps(house: int) -> tuple[int, ...]:
    """The places that a house shares with each house that crosses it in several cells."""
    shared = ([place for place, cell in enumerate(HOUSES[house]) if cell in other] for other in HOUSES)
    return tuple(sum(1 << place for place in each) for each in shared if 1 < len(each) < len(HOUSES[house]))


@cache
def _splits(overlaps: tuple[int, ...], options: int) -> list[tuple[int, int]]:
    """The ways to part a digit's places in two, so that each part lies where a line and a box overlap."""
    parts = {options & overlap for overlap in overlaps} - {0, options}
    halves = {
        min(part, options ^ part) for part in parts if any(not options & ~part & ~each for each in overlaps)
    }
    return [(half, options ^ half) for half in sorted(halves)]


def with_groups(position: Position, needs: Iterable[int] = HOUSE_NEEDS) -> list[Link]:
    """Each digit whose places in a house fall into two nodes, of which one at least is a group."""
    fields = all_fields(position)
    links: list[Link] = []
    for need in needs:
        if fields[need].bit_count() > 2:
            for one, other in _splits(_overlaps(house_and_digit(need)[0]), fields[need]):
                links.append((_node(need, one), _node(need, other), (need,)))
    return links


def _node(need: int, places: int) -> Node:
    options = OPTIONS_OF[need]
    return frozenset([options[place] for place in PLACES[places]])


def in_bent_pairs(position: Position) -> list[Link]:
    """The smallest almost locked sets: a cell with three digits, and a peer that has two of them."""
    fields = all_fields(position)
    links: list[Link] = []
    pairs = [cell for _, _, (cell,) in in_cells(position)]
    for pivot in [cell for cell in CELLS if fields[cell].bit_count() == 3]:
        wings = [cell for cell in pairs if not fields[cell] & ~fields[pivot] and cell in PEERS[pivot]]
        for wing, other in combinations(wings, 2):
            if fields[wing] != fields[other]:
                [shared], [third] = PLACES[fields[wing] & fields[other]], PLACES[fields[pivot] ^ fields[wing]]
                both = frozenset([OPTIONS_OF[wing][shared], OPTIONS_OF[pivot][shared]])
                links.append((both, ALONE[OPTIONS_OF[pivot][third]], (wing, pivot)))
    return links


def nodes_of_set(position: Position, cells: tuple[int, ...]) -> list[Node]:
    """The candidates of these cells, by digit."""
    fields = all_fields(position)
    by_digit: dict[int, list[int]] = {}
    for cell in cells:
        for digit in PLACES[fields[cell]]:
            by_digit.setdefault(digit, []).append(OPTIONS_OF[cell][digit])
    return [frozenset(by_digit[digit]) for digit in sorted(by_digit)]


@lru_cache(maxsize=1)
def in_sets(position: Position) -> list[Link]:
    """Each two digits of each almost locked set, the smallest sets first.

    Such a set is some cells of one house that have one digit more than they are cells. Without any one of
    those digits they need all the others.
    """
    fields = all_fields(position)
    found: list[tuple[int, ...]] = []
    for house in HOUSES:
        subsets: list[tuple[tuple[int, ...], int]] = [((), 0)]
        for cell in house:
            if more := fields[cell]:
                subsets += [((*cells, cell), digits | more) for cells, digits in subsets]
        found += [cells for cells, digits in subsets if digits.bit_count() == len(cells) + 1]
    links: list[Link] = []
    for cells in sorted(dict.fromkeys(found), key=len):
        links += [(one, other, cells) for one, other in combinations(nodes_of_set(position, cells), 2)]
    return links
