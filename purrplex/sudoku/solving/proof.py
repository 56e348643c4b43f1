"""Cuts the engine's rounds down to the deductions that lead somewhere, and finds what each rests on."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from purrplex.model.bits import bits
from purrplex.sudoku.solving.candidates import (
    AFTER,
    BITS,
    MEETING,
    OPTIONS,
    WIDTH,
    Mask,
    Position,
    alone,
    candidates_in,
    meeting,
    starved,
    union,
)
from purrplex.sudoku.solving.logic import Round
from purrplex.sudoku.solving.rules import Hit, Rule, placements


class Refutation(NamedTuple):
    """How a trial fails: its candidate, the singles that follow and matter, and the need that they starve."""

    chain: list[int]
    need: int
    premise: Mask


class Deduction(NamedTuple):
    rule: Rule
    hit: Hit
    found_in: Position
    premise: Mask  # the candidates that have to be gone before it holds
    refutation: Refutation | None = None

    @property
    def focus(self) -> tuple[int, ...]:
        """Where to look, as needs: the houses that the reasoning is about, or the cell that it starts in."""
        base, cover = self.hit.base, self.hit.cover
        if self.rule.rank == 2:
            return (max(base + cover),)  # a subset has cells on one side and its house on the other
        return base if cover else base[:1]


def deductions(start: Position, trace: Sequence[Round], goals: Iterable[Hit]) -> list[Deduction]:
    """The goals, which are placements of the trace, in order with the eliminations that they need."""
    # An elimination is not needed for what a placed digit rules out anyway.
    chosen, plain, history = set(goals), start, []
    for each in trace:
        for hit in each.hits:
            history.append((each, hit, plain))
            if hit in chosen:
                plain &= hit.leaves
    wanted, kept = 0, []
    for each, hit, plain in reversed(history):
        if hit in chosen or (hit.struck & wanted and not _struck_earlier(each, hit, wanted)):
            kept.append(_deduction(each, hit))
            wanted = wanted & ~hit.struck | kept[-1].premise & plain
    return [*_in_turn(start, reversed(kept))]


def _in_turn(position: Position, made: Iterable[Deduction]) -> Iterator[Deduction]:
    """The trials of a round are found together. Told in turn, one may run into what another has struck."""
    for deduction in made:
        chain = deduction.refutation.chain if deduction.refutation else []
        if all(position & BITS[candidate] for candidate in chain):
            yield deduction
        else:
            shorter = refute(position, chain[0])
            yield deduction._replace(premise=shorter.premise, refutation=shorter)
        position &= deduction.hit.leaves


def _struck_earlier(each: Round, hit: Hit, wanted: Mask) -> bool:
    """Whether earlier hits of the same round do all that is wanted of this one."""
    earlier = union(other.struck for other in each.hits[: each.hits.index(hit)])
    return not hit.struck & wanted & ~earlier


def _deduction(each: Round, hit: Hit) -> Deduction:
    if each.rule.name == "trial":
        refutation = refute(each.before, candidates_in(hit.struck)[0])
        return Deduction(each.rule, hit, each.before, refutation.premise, refutation)
    return Deduction(each.rule, hit, each.before, meeting(hit.base) & ~(meeting(hit.cover) | each.before))


def refute(position: Position, candidate: int) -> Refutation:
    """The shortest account of a trial that is known to fail."""
    # Each link is a placed candidate, the rivals that it needed gone, and what it removed.
    links = [(candidate, 0, position & ~AFTER[candidate])]
    now = position & AFTER[candidate]
    while not starved(now):
        for hit in placements(alone(now & OPTIONS)):
            assert hit.placed is not None
            links.append((hit.placed, meeting(hit.base) & ~BITS[hit.placed], now & ~hit.leaves))
            now &= hit.leaves

    def accounts() -> Iterator[Refutation]:
        for flag in bits(starved(now)):
            chain, wanted = [], MEETING[flag // WIDTH]
            for placed, rivals, removed in reversed(links):
                if removed & wanted or placed == candidate:
                    chain.append(placed)
                    wanted = wanted & AFTER[placed] | rivals
            yield Refutation(chain[::-1], flag // WIDTH, wanted & ~position)

    return min(accounts(), key=lambda account: len(account.chain))
