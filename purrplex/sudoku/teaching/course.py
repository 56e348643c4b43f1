"""Sudoku, as the shared teaching code sees it."""

from collections.abc import Iterable

from purrplex.model.bits import bits
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Cells, Draft, Frame, Grade, Mark, Request
from purrplex.model.streams import Stream
from purrplex.model.tiers import Tier
from purrplex.sudoku.board import DIGIT_BITS, SIZE, VALUE_WIDTH, Board
from purrplex.sudoku.solving.candidates import (
    BITS,
    EMPTY_GRID,
    FIELD,
    FLAG,
    candidate_of,
    candidates_in,
    cell_and_digit,
    clues_of,
    digits_of,
    field,
    position_of,
)
from purrplex.sudoku.solving.logic import Round, rounds
from purrplex.sudoku.solving.rules import RULES
from purrplex.sudoku.teaching import frames
from purrplex.sudoku.teaching.deductions import Grid, deduction_of, with_refutation
from purrplex.sudoku.teaching.specimens import SPECIMENS, disguised
from purrplex.teaching import proofs
from purrplex.teaching.trace import Deduction, Facts, Proof, link_count, needed
from purrplex.teaching.tutor import BaseTutor

_RANKS = {rule.name: rule.rank for rule in RULES}
_QUADS = {"naked-quad": "naked-triple", "hidden-quad": "hidden-triple"}  # taught with the triples
_WEIGHTS = {rule.name: rule.weight for rule in RULES}

# The tier in which a technique is most often needed before any harder one. For the rest it is expert.
_SOURCES: dict[str, Tier] = {
    **dict.fromkeys(("last-cell", "box-single"), "easy"),
    "line-single": "medium",
    **dict.fromkeys(("naked-single", "pointing", "claiming", "naked-pair"), "hard"),
}


class Tutor(BaseTutor[Board, Grid]):
    RANKS = _RANKS
    STAGES = tuple((rule.name,) for rule in RULES)
    SIMPLE_RANK = 0
    QUICK_RANK = 0
    LONGEST_PRACTICE_TRIAL = 5
    ELIMINATES_IN_NOTES = True
    SHARED_LESSONS = _QUADS
    UNPRACTISED = tuple(_QUADS)

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._refuted: dict[tuple[int, int], Deduction] = {}

    @classmethod
    def is_value(cls, value: int) -> bool:
        return 0 <= value < 1 << VALUE_WIDTH and (value & DIGIT_BITS) <= SIZE

    @property
    def size(self) -> int:
        return SIZE

    def position(self, cells: Cells) -> Grid:
        """Notes are the player's own guesses, so only digits count."""
        placed = clues_of(
            [given or (value & DIGIT_BITS) for given, value in zip(self.board, cells, strict=True)]
        )
        return Grid(tuple(placed), position_of(placed))

    def cells(self, position: Grid, rank: int = 0) -> Cells:
        """With the candidates as notes, unless the digits alone tell all that is needed."""
        digits = digits_of(position.placed)
        if not rank and position.open == position_of(position.placed):
            return list(digits)
        return [digit or frames.notes_of(position.open, cell) for cell, digit in enumerate(digits)]

    def as_drawn(self, cells: Cells) -> Grid:
        placed, left = self.position(cells)
        for cell, value in enumerate(cells):
            if notes := value >> frames.NOTES_SHIFT:
                for missing in bits(FIELD & ~notes):
                    left &= ~BITS[candidate_of(cell, missing + 1)]
        return Grid(placed, left)

    def known(self, position: Grid) -> Facts:
        return EMPTY_GRID ^ position.open

    def decided(self, cell: int) -> Facts:
        return FLAG[cell]

    def after(self, position: Grid, deductions: Iterable[Deduction]) -> Grid:
        placed, left = position
        for deduction in deductions:
            left &= deduction.hit.leaves
            if deduction.hit.placed is not None:
                placed += (deduction.hit.placed,)
        return Grid(placed, left)

    def find(self, position: Grid, stage: int) -> Job[list[Deduction]]:
        rule = RULES[stage]
        hits = rule.find(position.open)
        if rule.rank:
            # Where a single was passed over, it would pose as a pattern of one candidate.
            hits = [
                hit for hit in hits if all(field(position.open, need).bit_count() > 1 for need in hit.base)
            ]
            yield None
        return [deduction_of(rule, hit, position) for hit in hits]

    def refuted(self, deduction: Deduction) -> Deduction:
        if deduction.refutation or not self.is_trial(deduction.rule):
            return deduction
        # A hint weighs several digits, which mostly rest on the same trials.
        key = deduction.before.open, deduction.hit.struck
        if key not in self._refuted:
            self._refuted[key] = with_refutation(deduction)
        return self._refuted[key]

    def advise(self, position: Grid) -> Job[Proof]:
        """The next digit, by the lightest of the eliminations that lead to one."""
        found: Proof = []
        for each in rounds(position.open):
            more = _deductions(each, position.placed)
            if each.rule.rank:
                found += more
                yield None
            elif not found:
                return more[:1]
            else:
                known = self.known(position)
                ways = [
                    needed([*found, last], FLAG[last.hit.placed // 9], known, self.refuted) for last in more
                ]
                lightest = min(ways, key=_effort)
                return proofs.trimmed(self, position, lightest, FLAG[lightest[-1].hit.placed // 9])
        return []

    def trace(self, grade: Grade) -> Proof:
        placed = tuple(clues_of(self.board))
        trace: Proof = []
        for each in grade.deductions:
            trace += _deductions(each, placed)
            placed += tuple(hit.placed for hit in each.hits if hit.placed is not None)
        return trace

    def move(self, deduction: Deduction) -> list[Mark]:
        hit = deduction.hit
        if hit.placed is not None:
            return [cell_and_digit(hit.placed)]
        cells = dict.fromkeys(candidate // 9 for candidate in candidates_in(hit.struck))
        return [(cell, frames.notes_of(deduction.before.open & hit.leaves, cell)) for cell in cells]

    def nudge(self, deduction: Deduction) -> Frame:
        return frames.nudge(deduction)

    def tell(self, proof: Proof) -> list[Frame]:
        return [*frames.frames(proof)]

    @classmethod
    def practice_puzzle(cls, rule: str, stream: Stream, seed: str) -> Request | Draft:
        if rule in SPECIMENS:
            return disguised(stream.choice(SPECIMENS[rule]), stream)
        return Request(SIZE, _SOURCES.get(rule, "expert"), seed)

    @classmethod
    def task(cls, rule: str) -> str:
        return "trial" if cls.is_trial(rule) else "strike" if cls.RANKS[rule] else "digit"


def _deductions(played: Round, placed: tuple[int, ...]) -> list[Deduction]:
    before = Grid(placed, played.before)
    return [deduction_of(played.rule, hit, before) for hit in played.hits]


def _effort(proof: Proof) -> int:
    return sum(_WEIGHTS[each.rule] + link_count(each) for each in proof)
