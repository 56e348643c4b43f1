"""The exact solver: depth-first search that keeps to what all the seatings of each unit have in common."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from purrplex.cats.board import Position
from purrplex.cats.grid import Grid, Mask
from purrplex.cats.several.board import Board
from purrplex.cats.several.seating import IMPOSSIBLE, Seating
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Observer, Search, Solution, Turn

NODE_BUDGET = 60_000
_NODES_A_SLICE = 16

Demand: TypeAlias = tuple[Mask, int]  # some cells, and just how many cats they take


def line_demands(grid: Grid, quota: int) -> list[Demand]:
    """Each line, and each two side by side, where cats run out of room much sooner."""
    pairs = [one | other for lines in (grid.rows, grid.columns) for one, other in pairwise(lines)]
    return [(line, quota) for line in grid.rows + grid.columns] + [(pair, 2 * quota) for pair in pairs]


def narrowed(
    seating: Seating, demands: Sequence[Demand], position: Position, changed: Mask
) -> Position | int:
    """With all that the demands force since some cells changed, or else the number of one that fails."""
    open_cells, cats = position
    common = seating.common
    while changed:
        before = open_cells
        for number, (cells, count) in enumerate(demands):
            if not cells & changed:
                continue
            need = count - (cells & cats).bit_count()
            if not need:
                open_cells &= ~cells
            elif need < 0 or (outcome := common(cells & open_cells, need)) == IMPOSSIBLE:
                return number
            elif outcome:
                placed = seating.cats_in(outcome)
                cats |= placed
                open_cells &= ~(outcome | placed)
        changed = before ^ open_cells
    return Position(open_cells, cats)


def _band_demands(board: Board) -> list[Demand]:
    """For each band of lines, what is left of it without the regions that lie inside, if that is little."""
    demands = []
    for lines in (board.grid.rows, board.grid.columns):
        for first in range(board.size):
            for stop in range(first + 1, board.size + 1):
                band = sum(lines[first:stop])
                inside = [region for region in board.regions if not region & ~band]
                meeting = [region for region in board.regions if region & band]
                if inside and 0 <= (spare := stop - first - len(inside)) <= 1:
                    demands.append((band ^ sum(inside), spare * board.quota))
                if 0 <= (spare := len(meeting) - stop + first) <= 1:
                    demands.append((band ^ sum(meeting), spare * board.quota))
    return [*dict.fromkeys(demands)]


def search(
    board: Board, *, observe: Observer | None = None, start: Position | None = None, budget: int = NODE_BUDGET
) -> Job[Search]:
    """Up to two solutions. A node is one assumption: a cat on a cell, or after that none."""
    demands = [(region, board.quota) for region in board.regions]
    demands += line_demands(board.grid, board.quota) + _band_demands(board)
    failures = [1] * len(demands)  # the search turns to the demands that have failed most
    solutions: list[Solution] = []
    pending: list[tuple[Position, Mask, Turn]] = [(start or board.position(board.starters), -1, "force")]
    for node in range(budget):
        if not pending or len(solutions) == 2:
            return Search(solutions, finished=True)
        assumed, changed, turn = pending.pop()
        if observe and node:
            observe(turn, board.cells(assumed))
        position = narrowed(board.seating, demands, assumed, changed)
        if isinstance(position, int):
            failures[position] += 1
        else:
            if observe and position != assumed:
                observe("force", board.cells(position))
            if position.open:
                cat = _tightest_cell(board, demands, failures, position)
                seated = board.seated(position, cat)
                pending.append((Position(position.open ^ cat, position.cats), cat, "retreat"))
                pending.append((seated, position.open ^ seated.open, "assume"))
            else:
                solutions.append(board.columns(position.cats))
                if observe:
                    observe("solved", board.cells(position))
        if observe or not node % _NODES_A_SLICE:
            yield None
    return Search(solutions, finished=not pending)


def _tightest_cell(board: Board, demands: list[Demand], failures: list[int], position: Position) -> Mask:
    open_cells, cats = position
    _, cells = min(
        (left.bit_count() ** 2 / (count - (cells & cats).bit_count()) / failed, left)
        for (cells, count), failed in zip(demands, failures, strict=True)
        if (left := cells & open_cells)
    )
    return cells & -cells  # the lowest bit: 0b0110 gives 0b0010
