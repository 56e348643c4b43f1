"""The sentence for each deduction."""

from collections.abc import Iterable

from purrplex.model.words import Message
from purrplex.sudoku.board import CELLS, HOUSE_KINDS, SIZE
from purrplex.sudoku.solving.candidates import (
    MEETING,
    candidates_in,
    cell_and_digit,
    house_and_digit,
)
from purrplex.sudoku.solving.rules import Hit
from purrplex.teaching.hints import place
from purrplex.teaching.trace import Deduction, Refutation


def sentence(deduction: Deduction) -> Message:
    name, hit = deduction.rule, deduction.hit
    if hit.placed is not None:
        cell, digit = cell_and_digit(hit.placed)
        where = place(cell, SIZE)
        if name == "naked-single":
            return Message("sudoku.why.naked-single", digit=digit, place=where)
        key = "last-cell" if name == "last-cell" else "hidden-single"
        return Message(f"sudoku.why.{key}", house=_houses(hit.base), digit=digit, place=where)
    if deduction.refutation:
        return _trial(deduction.refutation)
    if name == "xy-wing":
        return _xy_wing(hit)
    if name.startswith(("naked", "hidden")):
        kind = name.partition("-")[0]
        cells, needs = (hit.base, hit.cover) if kind == "naked" else (hit.cover, hit.base)
        digits = [house_and_digit(need)[1] for need in needs]
        return Message(f"sudoku.why.{kind}-set", house=_houses(needs[:1]), cells=_cells(cells), digits=digits)
    digit = house_and_digit(hit.base[0])[1]
    return Message("sudoku.why.confined", base=_houses(hit.base), cover=_houses(hit.cover), digit=digit)


def nudge(first: Deduction, houses: list[int], in_a_cell: bool) -> Message:
    """Where to look and for what, without the digit or the cell that comes of it."""
    if in_a_cell:
        return Message(f"sudoku.nudge.{first.rule}", house=_named(houses))
    key = "pattern" if first.rank else "single"
    return Message(f"sudoku.nudge.{key}", house=_named(houses), rule=Message(f"sudoku.rule.{first.rule}"))


def _houses(needs: Iterable[int]) -> Message:
    return _named([house_and_digit(need)[0] for need in needs])


def _named(houses: list[int]) -> Message:
    """Houses that are all of one kind."""
    kind, numbers = HOUSE_KINDS[houses[0] // 9], [house % 9 + 1 for house in houses]
    if kind == "box":
        return Message(f"sudoku.box.{numbers[0]}")
    return Message(f"sudoku.{kind}s", numbers=numbers, count=len(numbers))


def _cells(cells: Iterable[int]) -> list[Message]:
    return [Message("sudoku.cell", row=cell // 9 + 1, column=cell % 9 + 1) for cell in cells]


def _xy_wing(hit: Hit) -> Message:
    struck = [cell_and_digit(candidate) for candidate in candidates_in(hit.struck)]
    digit = struck[0][1]
    pivot, first, second = _cells(hit.base)
    wings = [candidates_in(hit.pattern & MEETING[wing]) for wing in hit.base[1:]]
    one, other = (option % 9 + 1 for wing in wings for option in wing if option % 9 + 1 != digit)
    cells = _cells(cell for cell, _ in struck)
    return Message(
        "sudoku.why.xy-wing",
        pivot=pivot,
        first=first,
        second=second,
        one=one,
        other=other,
        digit=digit,
        cells=cells,
    )


def _trial(refutation: Refutation) -> Message:
    (cell, digit), *forced = (cell_and_digit(link.hit.placed) for link in refutation.links)
    if refutation.broken in CELLS:
        end = Message("sudoku.dead.cell", cell=_cells([refutation.broken]))
    else:
        house, missing = house_and_digit(refutation.broken)
        end = Message("sudoku.dead.house", house=_named([house]), digit=missing)
    chain = [Message("sudoku.forced", cell=_cells([at]), digit=value) for at, value in forced]
    return Message(
        "sudoku.why.trial" if chain else "sudoku.why.short-trial",
        cell=_cells([cell]),
        digit=digit,
        chain=chain,
        end=end,
    )
