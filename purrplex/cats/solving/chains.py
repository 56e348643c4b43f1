"""Chains of reasoning, cut down to the links that their conclusion needs."""

from functools import reduce
from operator import or_
from typing import NamedTuple

from purrplex.cats.board import Board, Position
from purrplex.cats.grid import Mask, cells_of
from purrplex.cats.solving.logic import TRIAL, hits, refute
from purrplex.cats.solving.rules import Hit
from purrplex.cats.teaching.wording import Narrator, marks_of
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Frame
from purrplex.model.words import Message


def _reach(board: Board, hit: Hit) -> Mask:
    return hit.placed | board.attacks[hit.placed.bit_length() - 1] if hit.placed else hit.cleared


def essential(board: Board, open_cells: Mask, links: list[Hit], goal: Mask) -> list[Hit]:
    """The links without which the goal's cells stay undecided, each clearing only cells that matter later.

    A cat and its clearing are one link.
    """
    kept = links
    for link in reversed(links):
        rest = [other for other in kept if other is not link]
        if _proves(board, open_cells, rest, goal):
            kept = rest
    trimmed: list[Hit] = []
    for number, link in enumerate(kept):
        needed = reduce(or_, (later.premise for later in kept[number + 1 :]), goal)
        cleared = _reach(board, link) & needed & open_cells & ~link.placed
        # A dropped link may have left more of the units open.
        evidence = reduce(or_, (board.units[unit] & open_cells for unit in link.units), link.evidence)
        trimmed.append(link._replace(evidence=evidence, cleared=cleared))
        open_cells &= ~(cleared | link.placed)
    return trimmed


def _proves(board: Board, open_cells: Mask, links: list[Hit], goal: Mask) -> bool:
    for link in links:
        if link.premise & open_cells:
            return False
        open_cells &= ~_reach(board, link)
    return not goal & open_cells


class Trial(NamedTuple):
    """A "What if?": the trial cat, what it forces, and the unit that is left with no cell."""

    cell: int
    links: list[Hit]  # the first is the trial cat itself
    unit: int
    doomed: Mask  # the unit's cells that were open before the trial

    def hit(self, board: Board) -> Hit:
        """The whole trial as one deduction."""
        premise, supposed = board.units[self.unit], 0
        for link in self.links:
            premise |= link.premise
            supposed |= link.cleared | link.placed
        return Hit("what-if", TRIAL, (), (), 1 << self.cell, premise & ~supposed, 1 << self.cell)

    def effort(self) -> tuple[int, int]:
        """Fewer links are easier to follow, and then simpler ones."""
        return len(self.links), sum(link.rank for link in self.links)

    def frames(self, narrator: Narrator) -> list[Frame]:
        """The trial played out, a link at a time."""
        first, *forced = self.links
        place = narrator.place(self.cell)
        start = Message("cats.trial.start", place=place)
        frames = [Frame(text=start, areas=[], evidence=[self.cell], marks=marks_of(first))]
        for link in forced:
            frame = narrator.frame(link)
            if link.placed:
                frame["text"] = Message("cats.trial.forced", units=narrator.name(link.units))
            frames.append(frame)
        end = Message("cats.trial.end", units=narrator.name([self.unit]), place=place)
        areas = narrator.areas([self.unit])
        return [*frames, Frame(text=end, areas=areas, evidence=cells_of(self.doomed), marks=[])]

    def summary(self, narrator: Narrator) -> Frame:
        """The trial in one sentence."""
        text = Message(
            "cats.because.trial",
            place=narrator.place(self.cell),
            units=narrator.name([self.unit]),
            count=len(self.links),
        )
        evidence = reduce(or_, (link.placed for link in self.links), self.doomed)
        marks = marks_of(self.hit(narrator.board))
        return Frame(text=text, areas=narrator.areas([self.unit]), evidence=cells_of(evidence), marks=marks)


def trial_of(board: Board, position: Position, cell: int) -> Job[Trial | None]:
    """The refutation of a cat on an open cell, if the rules find one."""
    refutation = yield from refute(board, position, cell)
    if refutation is None:
        return None
    cat = Hit("what-if", 0, (), (), 1 << cell, 0, 0, 1 << cell)
    links = [each.hit for each in refutation.deductions if each.hit.rank or each.hit.placed]
    doomed = board.units[refutation.unit] & position.open
    return Trial(cell, essential(board, position.open, [cat, *links], doomed), refutation.unit, doomed)


def trials(board: Board, position: Position) -> Job[list[Trial]]:
    """Every refutation on a position where no direct rule applies, the easiest to follow first."""
    found = []
    for hit in (yield from hits(board, position)):
        if trial := (yield from trial_of(board, position, hit.cleared.bit_length() - 1)):
            found.append(trial)
    return sorted(found, key=Trial.effort)
