"""A whole position as one integer, so that a few operations test every cell and house at once.

A *candidate* is one digit in one cell, numbered `9 * cell + digit - 1`. A *need* is something that
exactly one candidate must meet: each of the 81 cells needs a digit, and each of the 27 houses needs all 9.

A position gives every need a field of ten bits: nine for the candidates that could still meet it, and above
them a flag that is set while it is unmet. So a candidate stands in four fields. Adding nine ones to a field
carries into its flag's place exactly when it holds a candidate, and never any further.

Three fields, each with its flag first. A cell that can be 1 or 3, one that can only be 2, and a met need:

    position                     1 000000101   1 000000010   0 000000000
    options                      0 000000101   0 000000010   0 000000000
    carried = options + OPTIONS  1 000000100   1 000000001   0 111111111   flagged: holds a candidate
    options & carried            0 000000100   0 000000000   0 000000000   each field less its lowest
    ... + OPTIONS                1 000000011   0 111111111   0 111111111   flagged: held two or more

`flags - (flags >> 9)` turns each flag into the nine ones below it, which pick out its field.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import TypeAlias

from purrplex.model.bits import bits
from purrplex.sudoku.board import CELLS, HOUSES, Board

Position: TypeAlias = int
Mask: TypeAlias = int  # any bits of a position

WIDTH = 10
FIELD = 0b111111111


def house_need(house: int, digit: int) -> int:
    """The need of a house for a digit from 1 to 9. A cell's need has the cell's own number."""
    return 81 + 9 * house + digit - 1


def house_and_digit(need: int) -> tuple[int, int]:
    house, digit = divmod(need - 81, 9)
    return house, digit + 1


def candidate_of(cell: int, digit: int) -> int:
    return 9 * cell + digit - 1


def cell_and_digit(candidate: int) -> tuple[int, int]:
    cell, digit = divmod(candidate, 9)
    return cell, digit + 1


def union(masks: Iterable[Mask]) -> Mask:
    return reduce(or_, masks, 0)


# The candidates of each need, in the order of their bits.
OPTIONS_OF = [list(range(9 * cell, 9 * cell + 9)) for cell in CELLS] + [
    [9 * cell + digit for cell in house] for house in HOUSES for digit in range(9)
]


def _tables() -> tuple[list[int], list[list[int]], list[Mask]]:
    top = [0] * (WIDTH * len(OPTIONS_OF))
    needs: list[list[int]] = [[] for _ in range(729)]
    masks = [0] * 729
    for need, options in enumerate(OPTIONS_OF):
        for bit, candidate in enumerate(options, WIDTH * need):
            top[bit + 1] = candidate
            needs[candidate].append(need)
            masks[candidate] |= 1 << bit
    return top, needs, masks


# The candidate at a mask's highest bit, by `bit_length`; a candidate's four needs; and its four bits.
TOP, NEEDS_OF, BITS = _tables()

FLAG = [1 << (WIDTH * need + 9) for need in range(len(OPTIONS_OF))]
FLAGS = union(FLAG)
LOWEST = FLAGS >> 9
OPTIONS = FLAGS - LOWEST
EMPTY_GRID: Position = FLAGS | OPTIONS

# Every bit of the candidates that could meet a need.
MEETING = [union([BITS[candidate] for candidate in options]) for options in OPTIONS_OF]

# What is left of a position once a candidate is placed: its needs are met, and it is gone with its rivals.
_MET = [EMPTY_GRID ^ meeting ^ flag for meeting, flag in zip(MEETING, FLAG, strict=True)]
AFTER = [_MET[cell] & _MET[row] & _MET[column] & _MET[box] for cell, row, column, box in NEEDS_OF]

CELL_FIELDS = (1 << (WIDTH * 81)) - 1
CELL_OPTIONS = OPTIONS & CELL_FIELDS


def clues_of(board: Iterable[int]) -> list[int]:
    return [candidate_of(cell, digit) for cell, digit in enumerate(board) if digit]


def digits_of(placed: Iterable[int]) -> Board:
    digits = [0] * 81
    for candidate in placed:
        digits[candidate // 9] = candidate % 9 + 1
    return tuple(digits)


def position_of(placed: Iterable[int], position: Position = EMPTY_GRID) -> Position:
    for candidate in placed:
        position &= AFTER[candidate]
    return position


def clash(clues: list[int]) -> bool:
    """Whether two of the clues meet the same need."""
    return (FLAGS & ~position_of(clues)).bit_count() != 4 * len(clues)


def field(mask: Mask, need: int) -> int:
    return (mask >> (WIDTH * need)) & FIELD


def top_need(mask: Mask) -> int:
    return (mask.bit_length() - 1) // WIDTH


def candidates_in(mask: Mask) -> list[int]:
    """The candidates of a mask that has all four bits of each, in reading order."""
    return [TOP[bit + 1] for bit in bits(mask & CELL_OPTIONS)]


def meeting(needs: Iterable[int]) -> Mask:
    return union([MEETING[need] for need in needs])


def occupied(options: Mask) -> Mask:
    """The flags of the fields that hold any of these bits."""
    return (options + OPTIONS) & FLAGS


def without_lowest(options: Mask) -> Mask:
    """Each field less its lowest bit."""
    return options & (options + OPTIONS)


def fields_under(flags: Mask) -> Mask:
    return flags - (flags >> 9)


def alone(options: Mask) -> Mask:
    """Those of the bits that have their field to themselves."""
    crowded = fields_under(occupied(without_lowest(options)))
    return options ^ (options & crowded)


def starved(position: Position) -> Mask:
    """The flags of unmet needs that no candidate is left to meet."""
    carried = (position & OPTIONS) + OPTIONS
    return (carried ^ position) & FLAGS
