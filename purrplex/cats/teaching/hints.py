"""The next deduction for a player: the simplest there is, and among equals the one that helps most."""

from typing import NamedTuple

from purrplex.cats.board import CAT, CROSS, Board, Position
from purrplex.cats.grid import Mask, mask_of
from purrplex.cats.solving.chains import Trial, trials
from purrplex.cats.solving.logic import after
from purrplex.cats.solving.rules import Hit, direct_hits
from purrplex.cats.teaching.wording import Narrator, marks_of
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Cells, Hint


class Advice(NamedTuple):
    hit: Hit
    trial: Trial | None = None

    def hint(self, narrator: Narrator) -> Hint:
        return Hint(
            kind="deduction",
            rule=self.hit.rule,
            nudge=narrator.nudge(self.hit),
            frames=self.trial.frames(narrator) if self.trial else [narrator.frame(self.hit)],
            move=marks_of(self.hit),
        )


def deduce(board: Board, cells: Cells) -> Job[Hint | None]:
    # The plain consequences of every cat are taken for granted, whether or not they are drawn.
    position = board.position(holding(cells, CAT) | board.starters, holding(cells, CROSS))
    advice = yield from advise(board, position)
    return advice.hint(Narrator(board)) if advice else None


def holding(cells: Cells, value: int) -> Mask:
    return mask_of(cell for cell, held in enumerate(cells) if held == value)


def advise(board: Board, position: Position) -> Job[Advice | None]:
    if found := direct_hits(board, position):
        return Advice(best(board, position, found))
    refuted = yield from trials(board, position)
    shortest = {trial.hit(board): trial for trial in refuted if trial.effort() == refuted[0].effort()}
    if not shortest:
        return None
    hit = best(board, position, list(shortest))
    return Advice(hit, shortest[hit])


def best(board: Board, position: Position, found: list[Hit]) -> Hit:
    """Of hits of one rank: three units before four, then the most cats brought on, then the most cells."""

    def worth(hit: Hit) -> tuple[int, int, int]:
        reached = after(board, position, [hit])
        while not hit.placed and (forced := direct_hits(board, reached, cap=0)):
            reached = after(board, reached, forced)
        return -max(len(hit.units), 2), reached.cats.bit_count(), -reached.open.bit_count()

    return max(found, key=worth)
