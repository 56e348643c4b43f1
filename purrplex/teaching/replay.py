"""Reads from a game's log what the player meant, and leaves out what only passed under a finger."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from purrplex.model.game import Variant
from purrplex.model.puzzle import Cells, Mark

DOUBLE_TAP_MS = 700
SLIP_MS = 1500  # a mark that is changed sooner was no decision

Log: TypeAlias = list[tuple[int, list[Mark]]]  # the timer's milliseconds, and the changes made then


class Move(NamedTuple):
    time: int
    cell: int
    value: int
    before: Cells
    after: Cells  # with all else that the same change did
    brought: bool  # it came with the board, as in an import


class _Change(NamedTuple):
    time: int
    marks: dict[int, int]
    before: Cells
    after: Cells
    returns: bool  # to a board that was there before, as undo and redo do


def meant_moves(variant: Variant, opening: Cells, log: Log, cycle: tuple[int, ...]) -> Iterator[Move]:
    """Each entry that the player made and stood by, in order. Notes and erasures are none."""
    changes = [*_changes(variant, opening, log)]
    for number, (time, marks, before, after, _) in enumerate(changes):
        brought = number == 0 and sum(map(variant.worth_revealing, marks.values())) > 1
        for cell, value in marks.items():
            if value and not _is_passing(changes, number, cell, cycle):
                yield Move(time, cell, value, before, after, brought)


def _changes(variant: Variant, opening: Cells, log: Log) -> Iterator[_Change]:
    cells, seen = opening, {tuple(opening)}
    for time, marks in log:
        entries = {cell: variant.entry(value) for cell, value in marks if not opening[cell]}
        if changed := {cell: entry for cell, entry in entries.items() if entry != cells[cell]}:
            before, cells = cells, cells.copy()
            for cell, entry in changed.items():
                cells[cell] = entry
            yield _Change(time, changed, before, cells, tuple(cells) in seen)
            seen.add(tuple(cells))


def _is_passing(changes: list[_Change], number: int, cell: int, cycle: tuple[int, ...]) -> bool:
    """Whether a mark is replaced by the very next change, and was a slip or a stop of undo or of tapping."""
    if number + 1 == len(changes) or cell not in changes[number + 1].marks:
        return False
    earlier, now, following = changes[max(number - 1, 0)], changes[number], changes[number + 1]
    if following.time - now.time < SLIP_MS or now.returns:
        return True
    values = now.before[cell], now.marks[cell], following.marks[cell]
    tapped_through = any(values == (cycle * 3)[start : start + 3] for start in range(len(cycle)))
    double_tapped = (
        number > 0
        and cell in earlier.marks
        and not earlier.before[cell]
        and now.time - earlier.time <= DOUBLE_TAP_MS
    )
    return tapped_through and not double_tapped
