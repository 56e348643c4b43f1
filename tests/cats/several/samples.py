"""Two-cat and three-cat boards for tests, all made here."""

from functools import cache

from purrplex import games
from purrplex.api import call
from purrplex.cats.grid import grid_of
from purrplex.cats.several.board import Board
from purrplex.cats.several.making.carver import Carver
from purrplex.cats.several.making.layout import filled, paired, plant_answer
from purrplex.model.streams import Stream

DOUBLE, TRIPLE = games.variant("cats", "double"), games.variant("cats", "triple")
TIERS = ("easy", "medium", "hard", "expert")


@cache
def made(tier, seed="one", size=9):
    return call("generate", {"game": "cats", "variant": "double", "size": size, "tier": tier, "seed": seed})


def random_layout(seed, size=9) -> tuple[Board, int]:
    """A board with at least one solution, and often more, and that solution's cats."""
    grid, stream = grid_of(size), Stream(str(seed))
    while not ((answer := plant_answer(grid, 2, stream)) and (cores := paired(grid, answer, stream))):
        pass
    return Carver(grid, filled(grid, cores, stream), answer, range(size**2), stream).board(0), answer


@cache
def three_cats():
    """Three cats stand in just two ways on 12×12. Regions are rows, and the first spans only its cats."""
    rows = [letter * 12 for letter in "ABCDEFGHIJKL"]
    solution = min(call("solve", {"game": "cats", "variant": "triple", "rows": rows})["solutions"])
    left, _, right = solution[0]
    rows[0] = "".join("A" if left <= column <= right else "B" for column in range(12))
    return {"game": "cats", "variant": "triple", "rows": rows, "solution": solution}
