"""The logic engine: rounds of deductions from the visible board, and the trials of "What if?"."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from purrplex.cats.board import Board, Position
from purrplex.cats.grid import Mask, cells_of
from purrplex.cats.solving.rules import Hit, direct_hits
from purrplex.model.jobs import Job

TRIAL = 4  # the rank of "What if?"


class Round(NamedTuple):
    before: Position
    hits: list[Hit]


class Deduction(NamedTuple):
    """A hit as part of a solve. Its effect leaves out what others of its round have already done."""

    hit: Hit
    before: Position  # as its round began
    round: int
    depth: int  # the length of the longest chain that ends here
    needs: tuple[int, ...]  # the deductions that it depends on, by position


class Refutation(NamedTuple):
    """Why a trial cat cannot stand: only the deductions that are needed, and the unit that they empty."""

    deductions: list[Deduction]
    unit: int


class Trace(Sequence[Deduction]):
    """A solve in progress. Rating needs only its depths, so the records are put together when first read."""

    def __init__(self, board: Board, position: Position) -> None:
        self.board = board
        self.position = position
        self.rounds: list[Round] = []
        self.used: list[tuple[Hit, Mask, int, int]] = []  # each hit that told, its effect, round and depth
        self._levels: list[Mask] = [0]  # the cells decided at each depth
        self._deductions: list[Deduction] = []

    @property
    def chain(self) -> int:
        return len(self._levels) - 1

    @property
    def ranks(self) -> list[int]:
        return [hits[0].rank for _, hits in self.rounds]

    @property
    def deductions(self) -> list[Deduction]:
        for hit, effect, number, depth in self.used[len(self._deductions) :]:
            trimmed = hit._replace(cleared=hit.cleared & effect)
            before = self.rounds[number].before
            self._deductions.append(Deduction(trimmed, before, number, depth, self.causes(hit.premise)))
        return self._deductions

    def __len__(self) -> int:
        return len(self.used)

    def __getitem__(self, index: Any) -> Any:
        return self.deductions[index]

    def causes(self, cells: Mask) -> tuple[int, ...]:
        """The deductions that decided these cells."""
        return tuple([number for number, (_, effect, _, _) in enumerate(self.used) if effect & cells])

    def play(self, hits: list[Hit]) -> None:
        """Record one round. The shallowest hit goes first, so a cell takes the least depth on offer."""
        open_cells, cats = self.position
        levels, number = self._levels, len(self.rounds)
        self.rounds.append(Round(self.position, hits))
        by_depth = []
        for order, hit in enumerate(hits):
            depth, premise = len(levels) - 1, hit.premise
            while depth and not levels[depth] & premise:
                depth -= 1
            # A placement and its clearing are one link.
            by_depth.append((depth + 1 if hit.rank or hit.placed else depth, order, hit))
        by_depth.sort()
        for depth, _, hit in by_depth:
            effect = (hit.cleared or hit.placed) & open_cells
            if not effect:
                continue
            if hit.placed:
                # Of two forced cats that clash, one is placed; its clearing then shows the contradiction.
                if self.board.attacks[effect.bit_length() - 1] & cats:
                    continue
                cats |= effect
            if depth == len(levels):
                levels.append(0)
            levels[depth] |= effect
            open_cells ^= effect
            self.used.append((hit, effect, number, depth))
        self.position = Position(open_cells, cats)


def hits(board: Board, position: Position, cap: int = TRIAL) -> Job[list[Hit]]:
    """Every hit of the lowest rank that has any, up to a cap."""
    found = direct_hits(board, position, cap)
    if found or cap < TRIAL:
        return found
    decided = board.grid.everything ^ position.open
    refuted = yield from _refuted_cells(board, position)
    return [Hit("what-if", TRIAL, (), (), 1 << cell, decided, 1 << cell) for cell in cells_of(refuted)]


def solve(board: Board, position: Position, cap: int = TRIAL) -> Job[Trace]:
    """Play rounds until the board is decided or no rule up to the cap has a hit."""
    trace = Trace(board, position)
    while trace.position.open and (found := (yield from hits(board, trace.position, cap))):
        trace.play(found)
        if found[0].rank:
            yield None
    return trace


def refute(board: Board, position: Position, cell: int, cap: int = TRIAL - 1) -> Job[Refutation | None]:
    """The contradiction that a trial cat on an open cell leads to under the ranks up to the cap, if any."""
    trace = Trace(board, _with_cat(position, cell))
    while not (emptied := _emptied_units(board, trace.position)):
        found = direct_hits(board, trace.position, cap)
        if not found:
            return None
        trace.play(found)
        yield None
    proofs = [Refutation(_needed(trace, board.units[unit]), unit) for unit in emptied]
    return min(proofs, key=lambda proof: len(proof.deductions))


def _refuted_cells(board: Board, position: Position) -> Job[Mask]:
    """The open cells where a trial cat ends in a contradiction.

    Trials share their findings. A cat that a harmless trial forces is harmless too, and a trial that
    forces a refuted cat is refuted.
    """
    refuted = harmless = 0
    for cell in cells_of(position.open):
        if harmless >> cell & 1:
            continue
        trial = _with_cat(position, cell)
        while not (trial.cats & refuted or _emptied_units(board, trial)):
            found = direct_hits(board, trial)
            if not found:
                harmless |= trial.cats
                break
            trial = after(board, trial, found)
        else:
            refuted |= 1 << cell
        yield None
    return refuted


def after(board: Board, position: Position, found: list[Hit]) -> Position:
    """The position once the hits are played and the new cats have cleared, with no record kept."""
    open_cells, cats = position
    for hit in found:
        open_cells &= ~hit.cleared
        if cat := hit.placed & open_cells:
            open_cells &= ~(cat | board.attacks[cat.bit_length() - 1])
            cats |= cat
    return Position(open_cells, cats)


def _with_cat(position: Position, cell: int) -> Position:
    return Position(position.open ^ 1 << cell, position.cats | 1 << cell)


def _emptied_units(board: Board, position: Position) -> list[int]:
    possible = position.open | position.cats
    return [number for number, unit in enumerate(board.units) if not unit & possible]


def _needed(trace: Trace, cells: Mask) -> list[Deduction]:
    """The deductions behind these cells, with their `needs` renumbered."""
    wanted = set(trace.causes(cells))
    for number in reversed(range(len(trace.deductions))):
        if number in wanted:
            wanted.update(trace.deductions[number].needs)
    places = {number: place for place, number in enumerate(sorted(wanted))}
    kept = [trace.deductions[number] for number in places]
    return [each._replace(needs=tuple(places[need] for need in each.needs)) for each in kept]
