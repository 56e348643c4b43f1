"""The one record of reasoning, for every game, and the one way to cut it down to what is needed.

A *fact* is one thing that has become known: that a cell is decided, say, or that a candidate is gone. Each
game gives its facts a bit each, so a set of them is an integer. Nothing here knows what a bit stands for.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from operator import or_
from typing import Any, NamedTuple, TypeAlias

Facts: TypeAlias = int


class Deduction(NamedTuple):
    """One use of a rule."""

    rule: str
    rank: int
    premise: Facts  # what has to be known before it holds
    effect: Facts  # all that it shows, known already or not, so that it can stand in for a dropped deduction
    hit: Any  # what the game's rule finder reported, for the game's wording
    before: Any = None  # the game's position in which it is read
    refutation: "Refutation | None" = None  # of a trial, once it has been worked out

    # These two run for every step of a solve, and `_replace` takes three times as long.
    def read_in(self, position: Any) -> "Deduction":
        rule, rank, premise, effect, hit, _, refutation = self
        return Deduction(rule, rank, premise, effect, hit, position, refutation)

    def showing(self, effect: Facts) -> "Deduction":
        rule, rank, premise, _, hit, before, refutation = self
        return Deduction(rule, rank, premise, effect, hit, before, refutation)


class Refutation(NamedTuple):
    """Why a supposition cannot stand."""

    links: list[Deduction]  # the supposition, then what follows from it and matters
    broken: int  # the game's number for what can then no longer be satisfied, such as a row
    premise: Facts  # what had to be known before the supposition


Proof: TypeAlias = list[Deduction]  # each premise is known at the start, or is the effect of an earlier one


def needed(
    deductions: Sequence[Deduction],
    goal: Facts,
    known: Facts,
    refuted: Callable[[Deduction], Deduction] | None = None,
    keep_rank: int = -1,
) -> Proof:
    """The deductions without which the goal does not follow from what is known, and all up to `keep_rank`.

    From the last to the first, one stays if it shows a wanted fact that none before it does, and then its
    premise is wanted in turn. A trial's premise is costly to find, so it is `refuted` only if it stays.
    """
    known_before = [*accumulate([each.effect for each in deductions], or_, initial=known)]
    wanted, kept = goal, []
    for number in reversed(range(len(deductions))):
        deduction = deductions[number]
        supplied = deduction.effect & wanted
        if deduction.rank <= keep_rank or (supplied & known_before[number]) != supplied:
            kept.append(refuted(deduction) if refuted else deduction)
            wanted = (wanted ^ supplied) | kept[-1].premise
    return kept[::-1]


def narrowed(proof: Proof, goal: Facts) -> Proof:
    """The proof with each effect cut down to what the goal or a later deduction uses."""
    used, result = goal, []
    for deduction in reversed(proof):
        effect = deduction.effect & used
        result.append(deduction if effect == deduction.effect else deduction.showing(effect))
        used |= deduction.premise
    return result[::-1]


def shortest_refutation(links: Proof, ends: Iterable[tuple[int, Facts]], known: Facts) -> Refutation:
    """From a supposition and all that followed. An end is something broken, and the facts that break it."""
    supposition, *following = links
    supposed = known | supposition.effect
    accounts = [(needed(following, facts, supposed), broken, facts) for broken, facts in ends]
    kept, broken, facts = min(accounts, key=lambda account: len(account[0]))
    chain, premise = [supposition, *kept], facts
    for link in reversed(chain):
        premise = (premise & ~link.effect) | link.premise
    return Refutation(narrowed(chain, facts), broken, premise)


def link_count(deduction: Deduction) -> int:
    """How long a trial is, the supposition included. 0 for any other deduction."""
    return len(deduction.refutation.links) if deduction.refutation else 0
