"""The short story of why a supposition fails, with every statement left out that it can do without."""

from typing import NamedTuple

from purrplex.truth.board import Board, CellSet, cell_set, members, only
from purrplex.truth.solving.position import Position, settled, supposing, survey
from purrplex.truth.solving.rules import TRIAL, Deduction, by_known_statements, by_seen_cells, entered


class Refutation(NamedTuple):
    links: list[Deduction]
    end: Position
    broken: int  # the statement whose value then disagrees with its claim


def supposed(board: Board, hit: Deduction) -> Position:
    """The position with the deduction's first cell given the other value."""
    return supposing(board, hit.before, hit.cells & -hit.cells, not hit.value)


def refutation(board: Board, hit: Deduction) -> Refutation | None:
    """None for a comparison that takes more than single statements, one after the other."""
    start = supposed(board, hit)
    whole = _follow(board, start, -1 if hit.rank == TRIAL else cell_set(hit.statements))
    if whole is None:
        return None
    needed = only(whole.broken)
    for link in whole.links:
        needed |= only(link.statements[0])
    for link in reversed(whole.links):
        fewer = needed & ~only(link.statements[0])
        if settled(board, start, fewer) is None:
            needed = fewer
    return _follow(board, start, needed)


def _follow(board: Board, position: Position, among: CellSet) -> Refutation | None:
    """Enter what these statements force, earliest wave first, until one of them is broken."""
    links: list[Deduction] = []
    waiting: list[int] = []
    while True:
        holds, fails, _, _ = survey(board, position, among)
        if broken := holds & position[1] | fails & position[0]:
            return Refutation(links, position, members(broken)[0])
        waiting = waiting or [hit.statements[0] for hit in _forced(board, position, among)]
        if not waiting:
            return None
        hits = _forced(board, position, only(waiting.pop()))
        links += hits
        position = entered(board, position, hits)


def _forced(board: Board, position: Position, among: CellSet) -> list[Deduction]:
    return by_seen_cells(board, position, among) + by_known_statements(board, position, among)
