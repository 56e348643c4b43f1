import pytest

from purrplex import api
from purrplex.model.palette import PALETTE
from purrplex.model.words import Refusal
from tests.cats.picture.plain import ROWS

KEPT = [14, 15, 16, 17, 18, 19]  # none of which a small board is given
BOARD = {"game": "cats", "rows": ROWS, "colours": KEPT}
SOLUTION = [2, 0, 4, 1, 3, 5]


def test_kept_colours_survive_the_verdict_and_the_next_proof():
    puzzle = api.call("examine", BOARD)["puzzle"]
    assert puzzle["colours"] == api.call("prove", puzzle)["colours"] == KEPT


def test_steps_name_the_kept_colours():
    words = " ".join(step["text"] for step in api.call("solve", BOARD)["steps"])
    named = {index for index, colour in enumerate(PALETTE) if f" {colour['name']} " in words}
    assert named and named <= set(KEPT)


@pytest.mark.parametrize("colours", [[1, 2, 3], [1, 1, 2, 3, 4, 5], [0, 1, 2, 3, 4, 20], [-1, 1, 2, 3, 4, 5]])
def test_faulty_colours_are_refused_but_cost_no_stored_puzzle(colours):
    with pytest.raises(Refusal, match="colours"):
        api.call("dress", BOARD | {"colours": colours})
    proved = api.call("prove", BOARD | {"colours": colours, "solution": SOLUTION})
    assert proved == api.call("dress", {"game": "cats", "rows": ROWS})


def test_a_head_start_keeps_the_colours():
    started = api.call("head_start", BOARD | {"solution": SOLUTION})
    assert started["starters"] and started["colours"] == KEPT
