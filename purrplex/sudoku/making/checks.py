"""The audit's checks that are particular to Sudoku."""

from collections.abc import Callable, Iterator

from purrplex.model.jobs import finish
from purrplex.model.puzzle import Puzzle, Rows
from purrplex.sudoku.board import parse
from purrplex.sudoku.making.generator import RECIPES
from purrplex.sudoku.solving.candidates import BITS, clues_of, union
from purrplex.sudoku.solving.rating import grade


def _layouts(rows: Rows, digit: str) -> list[frozenset[int]]:
    """Every way to set one digit nine times that agrees with the clues."""
    layouts: list[list[int]] = [[]]
    for row, text in enumerate(rows):
        layouts = [
            [*columns, column]
            for columns in layouts
            for column, symbol in enumerate(text)
            if symbol == (digit if digit in text else ".")
            and column not in columns
            and all(column // 3 != other // 3 for other in columns[row // 3 * 3 :])
        ]
    fitting = (frozenset(9 * row + column for row, column in enumerate(columns)) for columns in layouts)
    clues = {cell for cell, symbol in enumerate("".join(rows)) if symbol == digit}
    return [layout for layout in fitting if clues <= layout]


def _stacks(layouts: dict[str, list[frozenset[int]]]) -> Iterator[dict[int, str]]:
    if not layouts:
        yield {}
        return
    digit = min(layouts, key=lambda digit: len(layouts[digit]))
    for layout in layouts[digit]:
        rest = {
            other: [*filter(layout.isdisjoint, each)] for other, each in layouts.items() if other != digit
        }
        for stack in _stacks(rest):
            yield stack | dict.fromkeys(layout, digit)


def brute_force(rows: Rows) -> Iterator[Rows]:
    """Every solution, as nine layouts of one digit each that do not overlap."""
    for stack in _stacks({digit: _layouts(rows, digit) for digit in "123456789"}):
        yield ["".join(stack[9 * row + column] for column in range(9)) for row in range(9)]


def _is_the_only_solution(puzzle: Puzzle) -> bool:
    found = brute_force(puzzle["rows"])
    return next(found, None) == puzzle["solution"] and next(found, None) is None


def _has_a_sound_trace(puzzle: Puzzle) -> bool:
    """No deduction goes against the answer, and together they fill every empty cell."""
    board = parse(puzzle["rows"])
    answer = clues_of(parse([str(row) for row in puzzle["solution"]]))
    hits = [hit for each in finish(grade(board)).deductions for hit in each.hits]
    placed = [hit.placed for hit in hits if hit.placed is not None]
    struck = union(hit.struck for hit in hits)
    return sorted(clues_of(board) + placed) == answer and not any(struck & BITS[true] for true in answer)


def _has_a_good_shape(puzzle: Puzzle) -> bool | None:
    """The tier's number of clues, in a pattern that a half turn keeps where the tier promises it."""
    if puzzle["tier"] not in RECIPES:
        return None
    recipe = RECIPES[puzzle["tier"]]
    filled = [symbol != "." for symbol in "".join(puzzle["rows"])]
    return sum(filled) == recipe.clues and (filled == filled[::-1] or not recipe.symmetric)


CHECKS: dict[str, Callable[[Puzzle], bool | None]] = {
    "brute force": _is_the_only_solution,
    "logic trace": _has_a_sound_trace,
    "shape": _has_a_good_shape,
}
