"""The exact solver: depth-first search that always takes the unit with the fewest open cells."""

from purrplex.cats.board import Board, Position
from purrplex.cats.grid import Mask
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Observer, Search, Solution, Turn

NODE_BUDGET = 400_000
_NODES_A_SLICE = 128


def search(
    board: Board,
    *,
    observe: Observer | None = None,
    start: Position | None = None,
    limit: int = 2,
    budget: int = NODE_BUDGET,
) -> Job[Search]:
    """Up to `limit` solutions. A node is one cat put down, forced or not.

    A `start` comes from `Board.position`, and takes the place of the starter cats.
    """
    attacks = board.attacks
    solutions: list[Solution] = []
    open_cells, cats = start or board.position(board.starters)
    units = [unit for unit in board.units if not unit & cats]
    # The assumptions that can still be changed: the state before each, and its untried cells.
    forks: list[tuple[Mask, Mask, list[Mask], Mask]] = []
    nodes = 0
    while True:
        choices = min(map(open_cells.__and__, units), key=int.bit_count) if units else 0
        turn: Turn = "assume" if choices.bit_count() > 1 else "force"
        if not units:
            solutions.append(board.solution(cats))
            if observe:
                observe("solved", board.cells(Position(open_cells, cats)))
        if not choices:
            if not forks or len(solutions) == limit:
                return Search(solutions, finished=True)
            open_cells, cats, units, choices = forks.pop()
            turn = "assume"
            if observe:
                observe("retreat", board.cells(Position(open_cells, cats)))
        if nodes == budget:
            return Search(solutions, finished=False)
        nodes += 1
        cat = choices & -choices  # the lowest bit: 0b0110 gives 0b0010
        open_cells ^= cat
        if choices != cat:
            forks.append((open_cells, cats, units, choices ^ cat))
        open_cells &= ~attacks[cat.bit_length() - 1]
        cats |= cat
        units = [unit for unit in units if not unit & cat]
        if observe:
            observe(turn, board.cells(Position(open_cells, cats)))
        if observe or not nodes % _NODES_A_SLICE:
            yield None
