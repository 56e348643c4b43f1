"""Drafts of puzzles: plant an answer, grow regions around it under uniqueness, and steer to the tier."""

from purrplex.cats.grid import grid_of
from purrplex.cats.making.growth import grow
from purrplex.cats.making.plan import plan_for
from purrplex.cats.making.start import lay_ground, plant_answer
from purrplex.cats.making.steering import steer
from purrplex.cats.making.styles import styles_for
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Draft, Request
from purrplex.model.streams import Stream
from purrplex.model.tiers import Tier


def max_starters(size: int, tier: Tier) -> int:
    """Each starter cat leaves a smaller puzzle, and the higher tiers need room."""
    if tier == "tutorial":
        return size // 2
    return (size - 3) // 2 if tier in ("easy", "medium") else (size - 1) // 5


def draft(request: Request, stream: Stream) -> Job[Draft | None]:
    size, tier = request.size, request.tier
    answer = plant_answer(size, stream.fork("answer"))
    if answer is None:
        return None
    drawing = stream.fork("regions")
    style = drawing.choice(styles_for(size, tier))
    # In this random order the first regions are the ground, and the last hold the starter cats.
    cats = drawing.shuffled([1 << row * size + column for row, column in enumerate(answer)])
    starters = sum(cats[size - request.starters :])
    sketch = lay_ground(grid_of(size), cats, starters, style.grounds(size, drawing), drawing)
    if sketch is None:
        return None
    plan = plan_for(sketch, tier, drawing)
    stages = yield from grow(sketch, plan, style, tier, drawing)
    board = yield from steer(sketch, plan, stages, tier, stream.fork("steering"))
    return None if board is None else Draft(board.rows(), board.starter_pairs(), answer)
