"""The phrases that sentences are made of."""

from collections.abc import Iterable

from purrplex.model.words import Message
from purrplex.sudoku.board import SIZE, kind_of
from purrplex.sudoku.solving.candidates import Mask, candidates_in, cell_and_digit, house_and_digit
from purrplex.sudoku.solving.chains import digit_of
from purrplex.sudoku.solving.hits import Node

_MOST_NAMED = 5  # candidates and clauses together, in a sentence that has to fit a phone


def cells_of(candidates: Iterable[int]) -> list[int]:
    return sorted({cell_and_digit(candidate)[0] for candidate in candidates})


def digits_in(mask: Mask) -> list[int]:
    return sorted({cell_and_digit(candidate)[1] for candidate in candidates_in(mask)})


def cell(number: int) -> Message:
    return Message("sudoku.cell", row=number // SIZE + 1, column=number % SIZE + 1)


def cells(numbers: Iterable[int]) -> list[Message]:
    return [*map(cell, numbers)]


def one_of(items: Iterable[object]) -> object:
    """As "A, B or C". A plain list is joined with "and"."""
    *most, last = items
    if not most:
        return last
    joined = most[0]
    for item in most[1:]:
        joined = Message("sudoku.comma", most=joined, last=item)
    return Message("sudoku.or", most=joined, last=last)


def where(node: Node) -> object:
    return one_of(cells(cells_of(node)))


def named(houses: list[int]) -> Message:
    """Houses that are all of one kind."""
    kind, numbers = kind_of(houses[0]), [house % SIZE + 1 for house in houses]
    if kind == "box":
        return Message(f"sudoku.box.{numbers[0]}")
    return Message(f"sudoku.{kind}s", numbers=numbers, count=len(numbers))


def houses(needs: Iterable[int]) -> Message:
    return named([house_and_digit(need)[0] for need in needs])


def is_true(node: Node) -> Message:
    return Message("sudoku.is", cells=where(node), digit=digit_of(node))


def is_false(node: Node) -> Message:
    key = "sudoku.is-not" if len(node) == 1 else "sudoku.are-not"
    return Message(key, cells=cells(cells_of(node)), digit=digit_of(node))


def strikes(struck: Mask, brief: bool) -> Message:
    """What is ruled out. If that is much, a `brief` sentence leaves it to the drawing."""
    spots = [*map(cell_and_digit, candidates_in(struck))]
    losers: dict[tuple[int, ...], list[int]] = {}
    for number in cells_of(candidates_in(struck)):
        losers.setdefault(tuple(digit for at, digit in spots if at == number), []).append(number)
    if brief and len(spots) + len(losers) > _MOST_NAMED:
        return Message("sudoku.strikes.many", count=len(spots))
    first, *more = (
        Message("sudoku.strikes", cells=cells(numbers), digits=one_of(digits))
        for digits, numbers in losers.items()
    )
    for clause in more:
        first = Message("sudoku.and-also", first=first, second=clause)
    return first
