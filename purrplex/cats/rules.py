"""The deduction rules of ranks 0 to 3. Each looks at one position and reports all its hits.

A rank takes it that the lower ranks have no hit there.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from purrplex.cats.board import Board, Position
from purrplex.cats.grid import Mask, cells_of

# Each rule's lowest rank. The two rules of groups have rank 3 for three or four units.
RULES = {
    "cat-row": 0,
    "cat-column": 0,
    "cat-region": 0,
    "cat-neighbours": 0,
    "last-in-region": 0,
    "last-in-row": 0,
    "last-in-column": 0,
    "region-in-line": 1,
    "line-in-region": 1,
    "shared-attack": 2,
    "regions-in-lines": 2,
    "lines-in-regions": 2,
    "what-if": 4,
}


class Hit(NamedTuple):
    """One use of a rule. It either clears cells or places a cat."""

    rule: str
    rank: int
    units: tuple[int, ...]  # what the reasoning is about
    within: tuple[int, ...]  # the units that those are confined to
    evidence: Mask  # the cat, or the open cells of the units
    premise: Mask  # the decided cells without which it would not hold
    cleared: Mask
    placed: Mask = 0


def clearings(board: Board, position: Position) -> list[Hit]:
    """A cat clears its row, its column, its region and its neighbours."""
    open_cells, cats = position
    grid, hits = board.grid, []
    while cats:
        cell = cats.bit_length() - 1
        cat = 1 << cell
        cats ^= cat
        if board.attacks[cell] & open_cells:
            for rule, unit in (
                ("cat-row", grid.row_at[cell]),
                ("cat-column", grid.column_at[cell]),
                ("cat-region", board.region_at[cell]),
            ):
                if cleared := board.units[unit] & open_cells:
                    hits.append(Hit(rule, 0, (unit,), (), cat, cat, cleared))
            if cleared := grid.neighbours[cell] & open_cells:
                hits.append(Hit("cat-neighbours", 0, (), (), cat, cat, cleared))
    return hits


def last_cells(board: Board, position: Position) -> list[Hit]:
    """The last open cell of a unit takes a cat. Regions come first, being the easiest to see."""
    open_cells, cats = position
    size, units, hits = board.size, board.units, []
    for rule, first in (("last-in-region", 2 * size), ("last-in-row", 0), ("last-in-column", size)):
        for unit in range(first, first + size):
            cells = units[unit] & open_cells
            if cells.bit_count() == 1 and not units[unit] & cats:
                hits.append(Hit(rule, 0, (unit,), (), cells, units[unit] ^ cells, 0, cells))
    return hits


def confinements(board: Board, open_cells: Mask) -> list[Hit]:
    """A region confined to one line clears the rest of the line, and the other way round."""
    units, hits = board.units, []
    for rule, sources, unit_at in _pairings(board, "region-in-line", "line-in-region"):
        for source in sources:
            if cells := units[source] & open_cells:
                host = unit_at[cells.bit_length() - 1]
                if cells & units[host] == cells and (cleared := units[host] & open_cells ^ cells):
                    hits.append(
                        Hit(rule, 1, (source,), (host,), cells, units[source] & ~units[host], cleared)
                    )
    return hits


def shared_attacks(board: Board, open_cells: Mask) -> list[Hit]:
    """A cell that every open cell of a unit attacks is out."""
    attacks, hits = board.attacks, []
    for number, unit in enumerate(board.units):
        if cells := unit & open_cells:
            if cleared := attacked_by_all(attacks, cells, open_cells):
                hits.append(Hit("shared-attack", 2, (number,), (), cells, unit ^ cells, cleared))
    return hits


def attacked_by_all(attacks: Sequence[Mask], attackers: Mask, targets: Mask) -> Mask:
    # The first and the last attacker lie far apart, so these two mostly settle it.
    targets &= attacks[(attackers & -attackers).bit_length() - 1]
    while attackers and targets:
        cell = attackers.bit_length() - 1
        targets &= attacks[cell]
        attackers ^= 1 << cell
    return targets


def groups(board: Board, open_cells: Mask, rank: int) -> list[Hit]:
    """k regions confined to k lines clear the rest of those lines, and the other way round."""
    least, most = (2, 2) if rank == 2 else (3, 4)
    units, hits = board.units, []
    for rule, sources, unit_at in _pairings(board, "regions-in-lines", "lines-in-regions"):
        # Groups so far, each as its members, the bits of the units that it lies in, and the cells of both.
        partial: list[tuple[tuple[int, ...], int, Mask, Mask]] = []
        for source in sources:
            rest, hosts, room = units[source] & open_cells, 0, 0
            while rest and hosts.bit_count() < most:
                host = unit_at[rest.bit_length() - 1]
                hosts |= 1 << host
                room |= units[host]
                rest &= ~room
            if rest or hosts.bit_count() < 2:
                continue
            grown = [
                ((*members, source), others | hosts, area | units[source], other_room | room)
                for members, others, area, other_room in partial
                if (others | hosts).bit_count() <= most
            ]
            for members, all_hosts, area, all_room in grown:
                if least <= len(members) == all_hosts.bit_count() and (
                    cleared := all_room & open_cells & ~area
                ):
                    within = tuple(cells_of(all_hosts))
                    hits.append(
                        Hit(rule, rank, members, within, area & open_cells, area & ~all_room, cleared)
                    )
            partial += [group for group in grown if len(group[0]) < most]
            partial.append(((source,), hosts, units[source], room))
    return hits


def _pairings(board: Board, of_regions: str, of_lines: str) -> tuple[tuple[str, range, list[int]], ...]:
    """Each kind of unit with a kind that can confine it, given as the unit number of every cell."""
    size = board.size
    regions = range(2 * size, 3 * size)
    return (
        (of_regions, regions, board.grid.row_at),
        (of_regions, regions, board.grid.column_at),
        (of_lines, range(size), board.region_at),
        (of_lines, range(size, 2 * size), board.region_at),
    )


RANKS: tuple[Callable[[Board, Position], list[Hit]], ...] = (
    lambda board, position: clearings(board, position) + last_cells(board, position),
    lambda board, position: confinements(board, position.open),
    lambda board, position: shared_attacks(board, position.open) + groups(board, position.open, 2),
    lambda board, position: groups(board, position.open, 3),
)


def direct_hits(board: Board, position: Position, cap: int = 3) -> list[Hit]:
    """Every hit of the lowest rank that has any, up to a cap, without trials."""
    for rank in RANKS[: cap + 1]:
        if hits := rank(board, position):
            return hits
    return []
