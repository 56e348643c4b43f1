"""The sentence for each deduction."""

from collections.abc import Iterable

from purrplex.model.words import Message
from purrplex.sudoku.board import CELLS, HOUSE_KINDS
from purrplex.sudoku.solving.candidates import (
    MEETING,
    Position,
    candidates_in,
    cell_and_digit,
    house_and_digit,
)
from purrplex.sudoku.solving.proof import Deduction, Refutation
from purrplex.sudoku.solving.rules import Hit


def sentence(deduction: Deduction) -> Message:
    name, hit = deduction.rule.name, deduction.hit
    if hit.placed is not None:
        cell, digit = cell_and_digit(hit.placed)
        place = Message("sudoku.place", row=cell // 9 + 1, column=cell % 9 + 1)
        if name == "naked-single":
            return Message("sudoku.why.naked-single", digit=digit, place=place)
        key = "last-cell" if name == "last-cell" else "hidden-single"
        return Message(f"sudoku.why.{key}", house=_houses(hit.base), digit=digit, place=place)
    if deduction.refutation:
        return _trial(deduction.refutation)
    if name == "xy-wing":
        return _xy_wing(deduction.hit, deduction.found_in)
    if name.startswith(("naked", "hidden")):
        kind = name.partition("-")[0]
        cells, needs = (hit.base, hit.cover) if kind == "naked" else (hit.cover, hit.base)
        digits = [house_and_digit(need)[1] for need in needs]
        return Message(f"sudoku.why.{kind}-set", house=_houses(needs[:1]), cells=_cells(cells), digits=digits)
    digit = house_and_digit(hit.base[0])[1]
    return Message("sudoku.why.confined", base=_houses(hit.base), cover=_houses(hit.cover), digit=digit)


def nudge(first: Deduction, houses: list[int]) -> Message:
    """Where to look and for what, without the digit or the cell that comes of it."""
    name = first.rule.name
    if first.focus[0] in CELLS:
        return Message(f"sudoku.nudge.{name}", house=_named(houses))
    key = "pattern" if first.rule.rank else "single"
    return Message(f"sudoku.nudge.{key}", house=_named(houses), rule=Message(f"sudoku.rule.{name}"))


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


def _xy_wing(hit: Hit, position: Position) -> Message:
    struck = [cell_and_digit(candidate) for candidate in candidates_in(hit.struck)]
    digit = struck[0][1]
    pivot, first, second = _cells(hit.base)
    one, other = (
        next(option % 9 + 1 for option in candidates_in(position & MEETING[wing]) if option % 9 + 1 != digit)
        for wing in hit.base[1:]
    )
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
    (cell, digit), *forced = map(cell_and_digit, refutation.chain)
    if refutation.need in CELLS:
        end = Message("sudoku.dead.cell", cell=_cells([refutation.need]))
    else:
        end = Message(
            "sudoku.dead.house", house=_houses([refutation.need]), digit=house_and_digit(refutation.need)[1]
        )
    chain = [Message("sudoku.forced", cell=_cells([place]), digit=value) for place, value in forced]
    return Message(
        "sudoku.why.trial" if chain else "sudoku.why.short-trial",
        cell=_cells([cell]),
        digit=digit,
        chain=chain,
        end=end,
    )
