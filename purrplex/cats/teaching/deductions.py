"""The rules' hits as deductions of the shared trace. A fact is a decided cell, so facts are a mask."""

from functools import reduce
from operator import and_

from purrplex.cats.board import Board, Position
from purrplex.cats.grid import Mask, cells_of
from purrplex.cats.solving.logic import TRIAL, after, emptied_units
from purrplex.cats.solving.rules import Hit, direct_hits
from purrplex.teaching.trace import Deduction, shortest_refutation


def deduction_of(board: Board, hit: Hit, before: Position) -> Deduction:
    return Deduction(hit.rule, hit.rank, hit.premise, _reach(board, hit), hit, before)


def _reach(board: Board, hit: Hit) -> Mask:
    """All that a hit decides, open or not. A cat comes with its clearing."""
    if hit.placed:
        return hit.placed | board.attacks[hit.placed.bit_length() - 1]
    if hit.within:
        return sum(board.units[unit] for unit in hit.within) & ~sum(board.units[unit] for unit in hit.units)
    if hit.rule == "shared-attack":
        return reduce(and_, [board.attacks[cell] for cell in cells_of(hit.evidence)])
    return hit.cleared


def with_refutation(board: Board, trial: Deduction) -> Deduction | None:
    """A "What if?" with the shortest way from its cat to a unit with no cell, or None if there is no way."""
    cat, start = trial.hit.cleared, trial.before
    supposition = Hit(trial.rule, TRIAL, (), (), cat, 0, 0, cat)
    links, position = [deduction_of(board, supposition, start)], after(board, start, [supposition])
    while not (emptied := emptied_units(board, position)):
        found = direct_hits(board, position)
        if not found:
            return None
        for hit in found:
            # Of two forced cats that clash, the first clears the second.
            if (hit.placed | hit.cleared) & position.open:
                links.append(deduction_of(board, hit, position))
                position = after(board, position, [hit])
    ends = [(unit, board.units[unit]) for unit in emptied]
    refutation = shortest_refutation(links, ends, board.grid.everything ^ start.open)
    return trial._replace(premise=refutation.premise, refutation=refutation)
