"""Makes a puzzle by solving it while it is written.

An answer is chosen, and every statement agrees with it. The named rules then work through the board. Where
they stall, or take a step that does not suit the tier, one open statement is rewritten and they go on. A
board that they finish from the start with no rewriting is unique, because the rules are sound.
"""

from typing import NamedTuple

from purrplex.jobs import Job
from purrplex.puzzle import Draft, Request
from purrplex.streams import Stream
from purrplex.tiers import Tier
from purrplex.truth.board import Board, CellSet, Statement, cell_set, members
from purrplex.truth.position import Position, open_cells, position_of, settled
from purrplex.truth.rating import FEW_TRIALS, SHORT_TRIAL, tier_of
from purrplex.truth.rules import CASES, PARADOX, TRIAL, Deduction, by_comparison, by_trial, entered
from purrplex.truth.statements import Writer

REWRITES_PER_CELL = 3
ROOM_FOR_A_STEP = 5  # open cells, below which a comparison or a trial seldom turns up


class Recipe(NamedTuple):
    """What a tier's puzzles take beyond single statements, counted in rounds."""

    footholds: int
    steps: int  # the least number: comparisons at medium, trials above it
    comparisons: int  # the most, and likewise below
    cases: int
    trials: int
    depth: int


def recipe_for(size: int, tier: Tier) -> Recipe:
    larger = size - 4
    return {
        "easy": Recipe(2 + larger // 2, 0, 0, 0, 0, 0),
        "medium": Recipe(2, 1 + larger, 2 + larger, 1, 0, 0),
        "hard": Recipe(1 + larger // 2, 1 + min(larger, 1), 2 + larger, 1, FEW_TRIALS, SHORT_TRIAL),
        "expert": Recipe(1, 2 + larger // 2, 3 + larger, 2, 6, 5),
    }[tier]


def draft(request: Request, stream: Stream) -> Job[Draft | None]:
    work = Workpiece(request.size, request.tier, stream)
    while True:
        rewrites = work.rewrites_left
        if not (yield from work.solve_through()):
            return None
        if work.rewrites_left == rewrites:
            return Draft(work.board.rows(), [], work.board.solution(work.writer.answer))


class Workpiece:
    def __init__(self, size: int, tier: Tier, stream: Stream) -> None:
        self.tier = tier
        self.recipe = recipe_for(size, tier)
        self.stream = stream.fork("rewrites")
        self.rewrites_left = REWRITES_PER_CELL * size * size
        choices = stream.fork("answer")
        cells = choices.shuffled(range(size * size))
        trues = size * size * 2 // 5 + choices.below(size * size // 5 + 1)
        self.writer = Writer(size, cell_set(cells[:trues]), stream.fork("statements"))
        statements = [self.writer.ordinary(cell) for cell in range(size * size)]
        self.footholds: CellSet = 0
        for cell in choices.shuffled(cells):
            if foothold := self.writer.foothold(cell):
                statements[cell] = foothold
                self.footholds |= cell_set([cell])
                if self.footholds.bit_count() == self.recipe.footholds:
                    break
        self.board = Board(size, statements)

    def solve_through(self) -> Job[bool]:
        """Solve from the empty board, rewriting as needed. False if the rewrites run out."""
        position = position_of(self.board)
        steps: list[Deduction] = []
        while self.rewrites_left:
            yield None
            board = self.board
            after = settled(board, position)
            hits = [] if after != position else self._harder_round(position)
            if hits:
                after = settled(board, entered(board, position, hits))
            assert after, "every statement agrees with the answer"
            taken = steps + hits[:1]
            remaining = open_cells(board, after)
            if after == position:
                change = self._way_forward(position, steps)
            elif self._is_too_much(taken):
                change = self._another(cell_set(hits[0].statements) & open_cells(board, position))
            elif remaining.bit_count() < ROOM_FOR_A_STEP * self._steps_owed(taken):
                change = self._another(open_cells(board, position) ^ remaining)
            elif remaining:
                position, steps = after, taken
                continue
            else:
                return True
            if change is None:
                return False
            statements = list(board.statements)
            statements[change[0]] = change[1]
            self.board = Board(board.size, statements)
            self.rewrites_left -= 1
            position = position_of(self.board, position[0], position[1])
        return False

    def _harder_round(self, position: Position) -> list[Deduction]:
        hits = by_comparison(self.board, position) if self.recipe.comparisons else []
        return hits or (by_trial(self.board, position) if self.recipe.trials else [])

    def _is_too_much(self, steps: list[Deduction]) -> bool:
        ranks = [step.rank for step in steps]
        trials = ranks.count(TRIAL)
        return (
            trials > self.recipe.trials
            or len(ranks) - trials > self.recipe.comparisons
            or ranks.count(CASES) + 2 * ranks.count(PARADOX) > self.recipe.cases
            or any(step.depth > self.recipe.depth for step in steps)
        )

    def _steps_owed(self, steps: list[Deduction]) -> int:
        taken = sum(step.rank == TRIAL for step in steps) if self.recipe.trials else len(steps)
        return max(self.recipe.steps - taken, tier_of(steps) != self.tier)

    def _way_forward(self, position: Position, steps: list[Deduction]) -> tuple[int, Statement] | None:
        """While the tier is owed a step, any new claim may bring one. After that, a sure one is written."""
        if not self._steps_owed(steps) and (change := self.writer.decided(self.board, position)):
            return change
        return self._another(open_cells(self.board, position)) if self.recipe.steps else None

    def _another(self, among: CellSet) -> tuple[int, Statement] | None:
        """A new ordinary claim for one of these cells."""
        if cells := members(among & ~self.footholds):
            cell = self.stream.choice(cells)
            return cell, self.writer.ordinary(cell)
        return None
