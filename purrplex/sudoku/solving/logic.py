"""The logic engine: each round takes every hit of the simplest technique that has any.

Taking them all makes the rounds the same however a board is turned or relabelled.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from purrplex.sudoku.solving.candidates import Position, starved
from purrplex.sudoku.solving.rules import RULES, Hit, Rule


class Round(NamedTuple):
    rule: Rule
    hits: list[Hit]
    before: Position
    after: Position


def rounds(position: Position, rules: Sequence[Rule] = RULES) -> Iterator[Round]:
    """Deduce until the grid is full, none of the rules applies, or the position proves wrong."""
    while position and not starved(position):
        for rule in rules:
            if hits := rule.find(position):
                break
        else:
            return
        before = position
        for hit in hits:
            position &= hit.leaves
        yield Round(rule, hits, before, position)
