"""The exact solver: place every forced digit, then branch on the need with the fewest candidates."""

from collections.abc import Callable, Iterator
from functools import partial

from purrplex.model.bits import bits
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Observer, Search, Solution, Turn
from purrplex.sudoku.board import Board, rows_of
from purrplex.sudoku.solving.candidates import (
    AFTER,
    FLAGS,
    OPTIONS,
    OPTIONS_OF,
    TOP,
    Position,
    clash,
    clues_of,
    digits_of,
    field,
    occupied,
    position_of,
    top_need,
    without_lowest,
)

DEAD: Position = -1
NODE_BUDGET = 200_000
_NODES_A_SLICE = 100


def wave(position: Position, placed: list[int]) -> Position:
    """Place every candidate that is now the last for some need. DEAD if a need has none left.

    This is the hot path of proving, generating and grading, so `starved` and `alone` are written out here
    to share their sums. `candidates.py` works them through.
    """
    options = position & OPTIONS
    unmet = position ^ options
    carried = options + OPTIONS
    if (carried & FLAGS) != unmet:
        return DEAD
    with_several = ((options & carried) + OPTIONS) & FLAGS
    with_one = unmet ^ with_several
    if not with_one:
        return position
    singles = options & (with_one - (with_one >> 9))
    while singles:
        candidate = TOP[singles.bit_length()]
        placed.append(candidate)
        after = AFTER[candidate]
        position &= after
        singles &= after
    return position


def settle(position: Position, placed: list[int]) -> Position:
    """Place singles until none is left. A solved position is 0."""
    while position > 0:
        before, position = position, wave(position, placed)
        if position == before:
            break
    return position


def fewest_options(position: Position) -> list[int]:
    """The candidates of a need that has no more than any other."""
    options, unmet = position & OPTIONS, position & FLAGS
    while True:
        options = without_lowest(options)
        if emptied := unmet ^ occupied(options):
            need = top_need(emptied)
            return [OPTIONS_OF[need][place] for place in bits(field(position, need))]


def explore(
    start: Position,
    placed: list[int],
    arrange: Callable[[list[int]], list[int]] = list,
    tell: Callable[[Turn, int], None] | None = None,
) -> Iterator[bool]:
    """Search depth first. At each node, yield whether `placed` now completes the grid.

    `tell` hears of each turn, with how many of `placed` then stand.
    """
    position, untried = start, []
    while True:
        assumed = len(placed)
        position = settle(position, placed)
        if tell:
            for count in range(assumed, len(placed)):
                tell("force", count + 1)
        yield position == 0
        if position > 0:
            untried += [(position, len(placed), option) for option in arrange(fewest_options(position))]
        if not untried:
            return
        position, depth, candidate = untried.pop()
        if tell and depth < len(placed):
            tell("retreat", depth)
        placed[depth:] = [candidate]
        position &= AFTER[candidate]
        if tell:
            tell("assume", depth + 1)


def _show(observe: Observer, placed: list[int], turn: Turn, count: int) -> None:
    observe(turn, list(digits_of(placed[:count])))


def search(board: Board, *, observe: Observer | None = None, budget: int = NODE_BUDGET) -> Job[Search]:
    placed = clues_of(board)
    solutions: list[Solution] = []
    if clash(placed):
        return Search(solutions, finished=True)
    tell = partial(_show, observe, placed) if observe else None
    for nodes, solved in enumerate(explore(position_of(placed), placed, tell=tell), 1):
        if nodes > budget:
            return Search(solutions, finished=False)
        if solved:
            solutions.append(rows_of(digits_of(placed)))
            if tell:
                tell("solved", len(placed))
            if len(solutions) == 2:
                break
        if tell or nodes % _NODES_A_SLICE == 0:
            yield None
    return Search(solutions, finished=True)
