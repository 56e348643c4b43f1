"""The logic engine: rounds of the simplest rules that find anything, with "What if?" as the last resort."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from purrplex.cats.board import Position
from purrplex.cats.grid import Mask
from purrplex.cats.several.board import Board
from purrplex.cats.several.solving.bands import band_shares, bands, leftovers, line_shares
from purrplex.cats.several.solving.neighbours import band_crowdings, broken_units, fair_seatings, fillings
from purrplex.cats.several.solving.rules import RULES, Hit, last_cells, single_units, squeezes
from purrplex.model.bits import bits
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Grade
from purrplex.model.tiers import TIERS

QUICK, COUNTING, DIRECT, TRIAL = 1, 2, 3, 4  # ranks
SHORT_TRIAL = 3  # rounds
ROUND_COSTS = (0, 2, 15, 40, 120)  # by rank

Finder = Callable[[Board, Position], list[Hit]]

FINDERS: dict[tuple[str, ...], Finder] = {
    ("just-enough-room",): last_cells,
    ("blocks", "confined", "crowding"): single_units,
    ("band",): bands,
    ("filling",): fillings,
    ("squeeze",): squeezes,
    ("line-shares",): line_shares,
    ("leftovers",): leftovers,
    ("band-shares",): band_shares,
    ("seatings",): fair_seatings,
    ("band-crowding",): band_crowdings,
}
_COSTLY = (fair_seatings, band_crowdings)  # these take longer than all the others together
_UP_TO = [[find for rules, find in FINDERS.items() if RULES[rules[0]] <= cap] for cap in range(TRIAL)]


class Round(NamedTuple):
    before: Position
    hits: list[Hit]


class Link(NamedTuple):
    """A step of a trial."""

    hit: Hit
    found_in: Position
    before: Position
    after: Position


def direct_hits(board: Board, position: Position, cap: int = DIRECT, *, hastily: bool = False) -> list[Hit]:
    for find in _UP_TO[cap]:
        if not (hastily and find in _COSTLY) and (hits := find(board, position)):
            return hits
    return []


def plainest(hits: list[Hit]) -> list[Hit]:
    """Those of the first rule that has any."""
    rule = next((rule for rule in RULES if any(hit.rule == rule for hit in hits)), None)
    return [hit for hit in hits if hit.rule == rule]


def after(board: Board, position: Position, hits: Iterable[Hit]) -> Position:
    placed = cleared = 0
    for hit in hits:
        placed |= hit.placed
        cleared |= hit.cleared
    position = Position(position.open & ~cleared, position.cats)
    return board.seated(position, placed & position.open) if placed else position


def deduced(board: Board, position: Position, cap: int = DIRECT, *, hastily: bool = False) -> Position:
    """Where the rules up to a rank end."""
    while position.open and (hits := direct_hits(board, position, cap, hastily=hastily)):
        position = after(board, position, hits)
    return position


def trial_hit(board: Board, cell: int) -> Hit:
    return Hit("what-if", 0, 1 << cell, (board.region_at[cell],))


def played_out(board: Board, start: Position, cat: Mask, cap: int) -> Iterator[Link]:
    """A supposed cat and what follows, hit by hit, until a unit is broken or the rules find no more."""
    position, hits = start, [Hit("what-if", cat, 0, ())]
    while hits:
        found_in = position
        for hit in hits:
            if (hit.placed | hit.cleared) & position.open and not hit.placed & ~(
                position.open | position.cats
            ):
                before, position = position, after(board, position, [hit])
                yield Link(hit, found_in, before, position)
        if broken_units(board, position):
            return
        hits = direct_hits(board, position, cap)


def trial_hits(board: Board, position: Position, *, deep: bool = True) -> Job[list[Hit]]:
    """The cells on which a cat soon breaks a unit: by the quick rules, else if `deep` by counting."""
    trials = {cell: board.seated(position, 1 << cell) for cell in bits(position.open)}
    refuted: list[int] = []
    for cap, fewest_rounds in ((QUICK, SHORT_TRIAL), (COUNTING, 1)):
        stalled, rounds = {}, 0
        while trials and not ((refuted or not deep) and rounds >= fewest_rounds):
            going, rounds = {}, rounds + 1
            for cell, reached in trials.items():
                if not (hits := direct_hits(board, reached, cap)):
                    stalled[cell] = reached
                elif _is_broken(board, further := after(board, reached, hits), reached):
                    # Counting may miss a dead end when its hits are taken in turn, as in a hint.
                    refuted += [cell] if cap == QUICK or _can_be_told(board, position, cell) else []
                else:
                    going[cell] = further
                if cap > QUICK or not cell % board.size:
                    yield None
            trials = going
        if refuted or not deep:
            break
        trials = stalled
    return [trial_hit(board, cell) for cell in sorted(refuted)]


def _can_be_told(board: Board, position: Position, cell: int) -> bool:
    *_, last = played_out(board, position, 1 << cell, COUNTING)
    return bool(broken_units(board, last.after))


def _is_broken(board: Board, position: Position, before: Position) -> bool:
    """Cats that a round places together may touch."""
    cats = position.cats
    touching = any(board.attacks[cat] & cats for cat in bits(cats ^ before.cats))
    return touching or bool(broken_units(board, position, position.open ^ before.open))


def grade(board: Board) -> Job[Grade]:
    """A round takes all the hits of one rule, so turning or mirroring a board cannot change its grade."""
    position, rounds = board.position(board.starters), []
    while position.open and (
        hits := plainest(direct_hits(board, position)) or (yield from trial_hits(board, position))
    ):
        rounds.append(Round(position, hits))
        position = after(board, position, hits)
        yield None
    ranks = [RULES[each.hits[0].rule] for each in rounds]
    score = sum(ROUND_COSTS[rank] for rank in ranks)
    rules = tuple(dict.fromkeys(hit.rule for each in rounds for hit in each.hits))
    if position.open or _is_broken(board, position, board.start()):
        return Grade(score, None, None, rules, rounds)
    return Grade(score, TIERS[max([QUICK, *ranks])], board.columns(position.cats), rules, rounds)
