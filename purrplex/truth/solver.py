"""The exact solver: depth-first search with propagation, which stops at two solutions."""

from purrplex.jobs import Job
from purrplex.puzzle import Observer, Search, Solution, Turn
from purrplex.truth.board import Board, members, only
from purrplex.truth.position import Position, marked, open_cells, position_of, settled

NODE_BUDGET = 200_000
NODES_PER_SLICE = 100


def search(board: Board, *, observe: Observer | None = None, budget: int = NODE_BUDGET) -> Job[Search]:
    def tell(turn: Turn, position: Position) -> None:
        if observe:
            observe(turn, board.cells(position[0], position[1]))

    solutions: list[Solution] = []
    # Each branch is a position and the one cell to assume there, as a true set and a false set.
    branches = [(position_of(board), 0, 0)]
    for node in range(1, budget + 1):
        parent, true, false = branches.pop()
        assumed = marked(board, parent, true, false)
        if true or false:
            tell("assume", assumed)
        position = settled(board, assumed)
        if position and position != assumed:
            tell("force", position)
        if position and (undecided := open_cells(board, position)):
            cell = only(max(members(undecided), key=lambda cell: _influence(board, cell)))
            branches += (position, 0, cell), (position, cell, 0)
        else:
            if position:
                solutions.append(board.solution(position[0]))
                tell("solved", position)
            if len(solutions) == 2 or not branches:
                return Search(solutions, finished=True)
            tell("retreat", branches[-1][0])
        if observe or node % NODES_PER_SLICE == 0:
            yield None
    return Search(solutions, finished=False)


def _influence(board: Board, cell: int) -> int:
    """How many statements a cell's value bears on, and how many cells its own claim does."""
    return 2 * board.watchers[cell].bit_count() + board.rays[cell].bit_count()
