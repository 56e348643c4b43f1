"""Puts a spoiled puzzle to the gate."""

import pytest

from purrplex import games
from purrplex.making.gate import Rejection, admit
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Draft


def rejection(puzzle, claims=None, avoid=(), **changes):
    """Why the gate turns the puzzle away, once these of its fields are changed."""
    offered = puzzle | changes
    draft = Draft(offered["rows"], offered.get("starters", []), offered["solution"])
    with pytest.raises(Rejection) as caught:
        finish(admit(games.variant(puzzle["game"]), draft, claims or {}, avoid))
    return caught.value.reason
