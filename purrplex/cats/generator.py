"""Drafts of puzzles."""

from purrplex.cats.board import Board
from purrplex.cats.grid import cells_of, grid_of, mask_of
from purrplex.cats.rating import grade
from purrplex.cats.solver import search
from purrplex.jobs import Job
from purrplex.puzzle import Draft, Request
from purrplex.streams import Stream
from purrplex.tiers import TIERS


def draft(request: Request, stream: Stream) -> Job[Draft | None]:
    size, grid = request.size, grid_of(request.size)
    while True:
        answer = stream.shuffled(range(size))
        if all(abs(a - b) > 1 for a, b in zip(answer, answer[1:], strict=False)):
            break
    cats = [row * size + column for row, column in enumerate(answer)]
    given = sorted(stream.shuffled(cats)[: request.starters])
    order = stream.shuffled(range(size))
    region_of = [order[0]] * size**2
    for row, cat in enumerate(cats):
        region_of[cat] = row
    board = Board(size, region_of, mask_of(given))
    wanted = TIERS.index(request.tier)
    for step in range(30 * size * size):
        cell = stream.below(size * size)
        region = region_of[stream.choice(cells_of(grid.sides[cell]))]
        if cell in cats or region == region_of[cell]:
            continue
        if not grid.is_connected(board.regions[region_of[cell]] ^ 1 << cell):
            continue
        trial = Board(size, [*region_of[:cell], region, *region_of[cell + 1 :]], board.starters)
        if (yield from search(trial)).verdict != "unique":
            continue
        tier = (yield from grade(trial)).tier
        if tier is None or TIERS.index(tier) > max(wanted, TIERS.index("easy") * (step < size * 4)):
            continue
        board, region_of = trial, list(trial.region_of)
        if tier == request.tier and step > 4 * size * size and board.is_connected():
            return Draft(board.rows(), [list(divmod(cat, size)) for cat in given], answer)
    return None
