"""Finds the way back to a board with no mistake."""

from typing import TypedDict

from purrplex.model.game import Variant
from purrplex.model.puzzle import Cells, Mark


class Rewind(TypedDict):
    cursor: int  # how many of the moves lead to the latest position with no mistake
    right: list[Mark]  # what was right in the move after that


def rewind(variant: Variant, moves: list[list[Mark]], answer: Cells) -> Rewind:
    wrong: set[int] = set()
    sound = 0
    for made, move in enumerate(moves, 1):
        for cell, value in move:
            (wrong.discard if _is_right(variant, value, answer[cell]) else wrong.add)(cell)
        if not wrong:
            sound = made
    spoiled = moves[sound] if sound < len(moves) else []
    return Rewind(
        cursor=sound, right=[mark for mark in spoiled if _is_right(variant, mark[1], answer[mark[0]])]
    )


def _is_right(variant: Variant, value: int, answer: int) -> bool:
    return variant.entry(value) in (0, answer)
