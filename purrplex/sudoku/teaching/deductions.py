"""The techniques' hits as deductions of the shared trace.

A fact is a bit that a position has lost: a candidate that is gone, or the flag of a need that is met.
"""

from typing import NamedTuple

from purrplex.model.bits import bits
from purrplex.sudoku.board import HOUSES
from purrplex.sudoku.solving.basics import placements
from purrplex.sudoku.solving.candidates import (
    AFTER,
    BITS,
    EMPTY_GRID,
    FLAG,
    MEETING,
    OPTIONS,
    WIDTH,
    Position,
    alone,
    candidates_in,
    house_and_digit,
    meeting,
    starved,
    union,
)
from purrplex.sudoku.solving.hits import Hit, Rule
from purrplex.teaching.trace import Deduction, Facts, shortest_refutation


class Grid(NamedTuple):
    """A position, with the placed candidates that it no longer shows."""

    placed: tuple[int, ...]
    open: Position
    noted: frozenset[int] = frozenset()  # the cells in which a player has notes
    stepwise: bool = False  # those notes can take an elimination, so a hint need not go on to a digit


def deduction_of(rule: Rule, hit: Hit, before: Grid) -> Deduction:
    if hit.placed is None:
        premise = meeting(hit.base) & ~(meeting(hit.cover) | before.open)
        if rule.name == "bug-plus-one":
            premise = EMPTY_GRID ^ before.open  # it speaks of the whole grid
        return Deduction(rule.name, rule.rank, premise, hit.struck, hit, before)
    premise = MEETING[hit.base[0]] ^ BITS[hit.placed]
    if rule.name == "last-cell":
        house = HOUSES[house_and_digit(hit.base[0])[0]]
        premise = union([FLAG[cell] for cell in house]) ^ FLAG[hit.placed // 9]
    return Deduction(rule.name, rule.rank, premise, _placing(hit.placed), hit, before)


def tellable(hits: list[Hit]) -> list[Hit]:
    """Those that can be told in turn: none draws a candidate that an earlier one has struck."""
    kept, struck = [], 0
    for hit in hits:
        if not hit.pattern & struck:
            kept.append(hit)
            struck |= hit.struck
    return kept


def _placing(candidate: int) -> Facts:
    return EMPTY_GRID ^ AFTER[candidate]


def with_refutation(trial: Deduction) -> Deduction:
    """A trial that is known to fail, with the singles that matter and the need that they starve."""
    [candidate], start = candidates_in(trial.hit.struck), trial.before.open
    links = [Deduction(trial.rule, trial.rank, 0, _placing(candidate), Hit((), placed=candidate))]
    position = start & AFTER[candidate]
    while not (dead := starved(position)):
        for hit in placements(alone(position & OPTIONS)):
            assert hit.placed is not None
            rivals = MEETING[hit.base[0]] ^ BITS[hit.placed]
            links.append(Deduction("single", 0, rivals, _placing(hit.placed), hit))
            position &= AFTER[hit.placed]
    ends = [(flag // WIDTH, MEETING[flag // WIDTH]) for flag in bits(dead)]
    refutation = shortest_refutation(links, ends, EMPTY_GRID ^ start)
    return trial._replace(premise=refutation.premise, refutation=refutation)
