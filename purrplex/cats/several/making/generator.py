"""Drafts of two-cat puzzles. A board that the rules finish has one solution, so they guide the borders.

A random layout is solved, and a cell is moved wherever the rules stick. Then it is made as hard as asked.
"""

from purrplex.cats.grid import Mask, grid_of
from purrplex.cats.several.board import Board
from purrplex.cats.several.making.carver import Carver
from purrplex.cats.several.making.layout import filled, paired, plant_answer
from purrplex.cats.several.solving.logic import COUNTING, TRIAL, deduced
from purrplex.cats.several.solving.solver import search
from purrplex.cats.several.teaching.trials import trials_needed
from purrplex.model.bits import bits
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Draft, Request
from purrplex.model.streams import Stream
from purrplex.model.tiers import TIERS, Tier

QUOTA = 2
_MOVES_A_CHECK = 2
_MOVES_A_LINE = 6  # an attempt gives up after so many for each row of the board


def area_limits(size: int, tier: Tier) -> range:
    """A region of three cells gives its cats away."""
    return range(3 if tier == "easy" else 4, size * size // 3 + 1)


def draft(request: Request, stream: Stream, *, thorough: bool = False) -> Job[Draft | None]:
    """A `thorough` hard one needs the costly rules, which the others do without."""
    grid, tier = grid_of(request.size), request.tier
    answer = plant_answer(grid, QUOTA, stream)
    cores = answer and paired(grid, answer, stream)
    if not (answer and cores):
        return None
    starters = sum(1 << cell for cell in stream.shuffled(bits(answer))[: request.starters])
    carver = Carver(grid, filled(grid, cores, stream), answer, area_limits(grid.size, tier), stream)
    if not carver.widen():
        return None
    # The harder rules cost too much to ask after every move.
    if not (yield from _made_solvable(carver, starters, min(TIERS.index(tier), COUNTING))):
        return None
    board = yield from _hardened(carver, starters, TIERS.index(tier), thorough)
    return Draft(board.rows(), board.starter_pairs(), board.columns(answer)) if board else None


def _made_solvable(carver: Carver, starters: Mask, cap: int) -> Job[bool]:
    """After a move the solve goes on. A move may undo an earlier step, so at the end it starts again."""
    board = carver.board(starters)
    position, is_fresh = board.position(starters), True
    for _ in range(_MOVES_A_LINE * board.size):
        position = deduced(board, position, cap, hastily=True)
        yield None
        if not position.open:
            if is_fresh:
                return True
            position, is_fresh = board.position(starters), True
        elif carver.carve(position):
            board, is_fresh = carver.board(starters), False
            position = board.seated(position, position.cats)
        else:
            break
    return False


def _hardened(carver: Carver, starters: Mask, rank: int, thorough: bool) -> Job[Board | None]:
    """Small regions grow until the rules below a rank are stuck. A move that goes too far is taken back."""
    solvable = carver.regions
    for _ in range(_MOVES_A_LINE * len(solvable)):
        board = carver.board(starters)
        stuck = deduced(board, board.position(starters), rank if thorough else rank - 1, hastily=True)
        yield None
        if not stuck.open:
            solvable = carver.regions
        elif rank < TRIAL:
            if not deduced(board, stuck, rank, hastily=not thorough).open:
                return board
        elif (yield from search(board, start=stuck)).verdict == "unique":
            if trials := (yield from trials_needed(board, stuck)):
                return board
            if trials == 0:
                solvable = carver.regions
        carver.regions = solvable
        for _ in range(_MOVES_A_CHECK):
            carver.loosen()
    return None
