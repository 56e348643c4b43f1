"""Parts what follows from a pen of cells into accounts, each with a reason that can be drawn."""

from collections.abc import Iterator
from typing import NamedTuple

from purrplex.cats.board import Position
from purrplex.cats.grid import Mask
from purrplex.cats.several.board import Board
from purrplex.cats.several.solving.neighbours import seatings_of
from purrplex.cats.several.solving.rules import RULES, Hit
from purrplex.model.bits import bits


class Account(NamedTuple):
    kind: str  # "plain" where the rule's own sentence says it all
    decided: Mask
    shapes: tuple[Mask, ...] = ()  # blocks, or for "seatings" those that are dropped


def accounts(board: Board, position: Position, hit: Hit, wanted: Mask) -> Iterator[Account]:
    """For the wanted ones of a hit's cells, the most telling first."""
    if hit.rule == "seatings":
        yield from _by_seatings(board, position, hit, wanted)
    elif not RULES[hit.rule] or not hit.due or hit.rule == "confined" or hit.form.endswith("all"):
        yield Account("plain", wanted)
    elif hit.due == 1:
        yield Account("only" if hit.placed else "shared", wanted, board.seating.blocks(hit.pen, 1))
    else:
        options = [*_by_blocks(board, hit)]
        while options := [
            each._replace(decided=each.decided & wanted) for each in options if each.decided & wanted
        ]:
            best = max(options, key=lambda each: (each.decided & hit.placed > 0, each.decided.bit_count()))
            wanted ^= best.decided
            yield best
        yield from _by_crowding(board, hit, wanted)


def _by_blocks(board: Board, hit: Hit) -> Iterator[Account]:
    """With just a block for each cat, a cell that two blocks share may count for either."""
    seating = board.seating
    covers = [*seating.covers(hit.pen, hit.due)]
    covers += [(*seating.blocks(hit.pen ^ (1 << cat), hit.due - 1), 1 << cat) for cat in bits(hit.placed)]
    for cover in covers + [cover[::-1] for cover in covers]:
        left, blocks, decided = hit.pen, [], 0
        for block in cover:
            blocks.append(own := block & left)
            left ^= own
            decided |= seating.touching_all(own) if own.bit_count() > 1 else own
        yield Account("blocks", decided, tuple(blocks))


def _by_crowding(board: Board, hit: Hit, wanted: Mask) -> Iterator[Account]:
    alike: dict[tuple[Mask, bool], Mask] = {}
    for cell in bits(wanted):
        key = hit.pen & ~(board.attacks[cell] | (1 << cell)), bool(hit.pen & (1 << cell))
        alike[key] = alike.get(key, 0) | (1 << cell)
    for (left, _), cells in sorted(alike.items(), key=lambda item: -item[1].bit_count()):
        yield Account("crowding", cells, board.seating.blocks(left, hit.due))


def _by_seatings(board: Board, position: Position, hit: Hit, wanted: Mask) -> Iterator[Account]:
    seatings = [*seatings_of(board, position, hit.pen, hit.due)]
    alike: dict[tuple[tuple[Mask, ...], bool], Mask] = {}
    for cell in bits(wanted):
        is_cat = bool(hit.placed & (1 << cell))
        against = [
            seated.cats & hit.pen
            for seated in seatings
            if (~seated.cats if is_cat else seated.open | seated.cats) & (1 << cell)
        ]
        key = tuple(against), is_cat
        alike[key] = alike.get(key, 0) | (1 << cell)
    for (dropped, _), cells in sorted(alike.items(), key=lambda item: len(item[0][0])):
        yield Account("seatings", cells, dropped)
