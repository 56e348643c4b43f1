"""Deductions as frames: a sentence, the houses and cells that it speaks of, and the marks that it makes."""

from purrplex.model.puzzle import Frame, Mark
from purrplex.sudoku.board import CELLS, HOUSES, HOUSES_OF
from purrplex.sudoku.solving.candidates import (
    AFTER,
    FLAG,
    Position,
    candidates_in,
    cell_and_digit,
    field,
    house_and_digit,
    meeting,
)
from purrplex.sudoku.teaching import wording
from purrplex.teaching.trace import Deduction, Proof

NOTES_SHIFT = 4


class SudokuFrame(Frame):
    """A frame with two lists of (cell, digit) that are drawn only while it is read."""

    struck: list[Mark]  # the candidates that it rules out
    supposed: list[Mark]  # a trial's digits, from the assumed one on


def notes_of(position: Position, cell: int) -> int:
    """A cell's candidates, as the value of a cell that has them as notes."""
    return field(position, cell) << NOTES_SHIFT


def nudge(first: Deduction) -> Frame:
    focus = _focus(first)
    # For reasoning that starts in one cell, its box says where to look without giving it away.
    houses = [HOUSES_OF[need][2] if need in CELLS else house_and_digit(need)[0] for need in focus]
    text = wording.nudge(first, houses, focus[0] in CELLS)
    return Frame(text=text, areas=[HOUSES[house] for house in houses], evidence=[], marks=[])


def frames(proof: Proof) -> list[SudokuFrame]:
    """A cell shows its candidates as notes once an elimination has involved it."""
    notes: dict[int, int] = {}
    result = []
    for deduction in proof:
        hit, before, refutation = deduction.hit, deduction.before.open, deduction.refutation
        after = before & hit.leaves
        struck = [cell_and_digit(candidate) for candidate in candidates_in(before & hit.struck)]
        supposed = [cell_and_digit(link.hit.placed) for link in refutation.links] if refutation else []
        marks = []
        if hit.placed is None:
            shown = (refutation.broken,) if refutation else hit.base
            pattern = map(cell_and_digit, candidates_in(before & meeting(shown)))
            evidence = sorted({cell for cell, _ in (*supposed, *pattern)})
            for cell in evidence + [cell for cell, _ in struck]:
                notes.setdefault(cell, 0)
        else:
            evidence = _blockers(deduction)
            marks.append(cell_and_digit(hit.placed))
            notes.pop(marks[0][0], None)
        changed = {cell: now for cell, drawn in notes.items() if (now := notes_of(after, cell)) != drawn}
        notes |= changed
        needs = (refutation.broken,) if refutation else _focus(deduction)
        result.append(
            SudokuFrame(
                text=wording.sentence(deduction),
                areas=[[need] if need in CELLS else HOUSES[house_and_digit(need)[0]] for need in needs],
                evidence=evidence,
                marks=marks + sorted(changed.items()),
                struck=struck,
                supposed=supposed,
            )
        )
    return result


def _focus(deduction: Deduction) -> tuple[int, ...]:
    """Where to look, as needs: the houses that the reasoning is about, or the cell that it starts in."""
    base: tuple[int, ...] = deduction.hit.base
    cover: tuple[int, ...] = deduction.hit.cover
    if deduction.rank == 2:
        return (max(base + cover),)  # a subset has cells on one side and its house on the other
    return base if cover else base[:1]


def _blockers(deduction: Deduction) -> list[int]:
    """The cells of the few placed digits that rule out a single's rivals."""
    need, rivals, placed = deduction.hit.base[0], deduction.premise, deduction.before.placed
    if deduction.rule == "last-cell":
        return []
    if need in CELLS:
        near = [clue for clue in placed if not set(HOUSES_OF[need]).isdisjoint(HOUSES_OF[clue // 9])]
    else:
        house, digit = house_and_digit(need)
        near = [clue for clue in placed if clue % 9 + 1 == digit]
        filled = [cell for cell in HOUSES[house] if not deduction.before.open & FLAG[cell]]
        rivals &= ~meeting(filled)  # a filled cell explains itself
    cells = []
    for clue in sorted(near, key=lambda clue: (rivals & AFTER[clue]).bit_count()):
        if rivals & ~AFTER[clue]:
            cells.append(clue // 9)
            rivals &= AFTER[clue]
    return sorted(cells)
