"""Deductions as frames: a sentence, the houses and cells that it speaks of, and the marks that it makes."""

from collections.abc import Sequence

from purrplex.model.puzzle import Grade, Mark, Step
from purrplex.sudoku.board import CELLS, HOUSES, HOUSES_OF, Board
from purrplex.sudoku.solving.candidates import (
    AFTER,
    OPTIONS,
    candidates_in,
    cell_and_digit,
    clues_of,
    field,
    house_and_digit,
    meeting,
    position_of,
)
from purrplex.sudoku.solving.proof import Deduction, deductions
from purrplex.sudoku.teaching.wording import sentence

_NOTES_SHIFT = 4


class SudokuStep(Step):
    """A step with two lists of (cell, digit) that are drawn only while it is read."""

    struck: list[Mark]  # the candidates that it rules out
    supposed: list[Mark]  # a trial's digits, from the assumed one on


def explain(board: Board, grade: Grade) -> list[Step]:
    goals = [hit for each in grade.deductions for hit in each.hits if hit.placed is not None]
    return [*steps(board, deductions(position_of(clues_of(board)), grade.deductions, goals))]


def steps(board: Board, made: Sequence[Deduction]) -> list[SudokuStep]:
    """Play the deductions out. A cell shows its candidates as notes once an elimination has involved it."""
    placed = clues_of(board)
    position = position_of(placed)
    notes: dict[int, int] = {}
    removed: list[int] = []
    result = []
    for deduction in made:
        hit, before = deduction.hit, position
        position &= hit.leaves
        struck = [cell_and_digit(candidate) for candidate in candidates_in(before & hit.struck)]
        supposed = [*map(cell_and_digit, deduction.refutation.chain)] if deduction.refutation else []
        marks = []
        if hit.placed is None:
            pattern = map(cell_and_digit, candidates_in(before & meeting(_shown(deduction))))
            evidence = sorted({cell for cell, _ in (*supposed, *pattern)})
            for cell in evidence + [cell for cell, _ in struck]:
                notes.setdefault(cell, 0)
        else:
            evidence = _blockers(deduction, placed)
            placed.append(hit.placed)
            marks.append(cell_and_digit(hit.placed))
            notes.pop(marks[0][0], None)
        changed = {cell: now for cell, shown in notes.items() if (now := field(position, cell)) != shown}
        notes |= changed
        result.append(
            SudokuStep(
                text=sentence(deduction),
                areas=_areas(deduction),
                evidence=evidence,
                marks=marks + [(cell, digits << _NOTES_SHIFT) for cell, digits in sorted(changed.items())],
                rule=deduction.rule.name,
                rank=deduction.rule.rank,
                needs=[step for step, gone in enumerate(removed) if gone & deduction.premise],
                struck=struck,
                supposed=supposed,
            )
        )
        removed.append((before ^ position) & OPTIONS)
    return result


def _shown(deduction: Deduction) -> tuple[int, ...]:
    """The needs whose candidates the reader has to see."""
    return (deduction.refutation.need,) if deduction.refutation else deduction.hit.base


def _areas(deduction: Deduction) -> list[list[int]]:
    needs = _shown(deduction) if deduction.refutation else deduction.focus
    return [[need] if need in CELLS else HOUSES[house_and_digit(need)[0]] for need in needs]


def _blockers(deduction: Deduction, placed: list[int]) -> list[int]:
    """The cells of the few placed digits that rule out a single's rivals."""
    need, rivals = deduction.hit.base[0], deduction.premise
    if deduction.rule.name == "last-cell":
        return []
    if need in CELLS:
        near = [clue for clue in placed if not set(HOUSES_OF[need]).isdisjoint(HOUSES_OF[clue // 9])]
    else:
        near = [clue for clue in placed if clue % 9 + 1 == house_and_digit(need)[1]]
        rivals &= ~meeting(clue // 9 for clue in placed)  # a filled cell explains itself
    cells = []
    for clue in sorted(near, key=lambda clue: (rivals & AFTER[clue]).bit_count()):
        if rivals & ~AFTER[clue]:
            cells.append(clue // 9)
            rivals &= AFTER[clue]
    return sorted(cells)
