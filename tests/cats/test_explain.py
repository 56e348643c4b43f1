import pytest

from purrplex.api import call
from purrplex.cats.solving.rules import RULES
from purrplex.model.tiers import TIERS
from tests.cats.positions import cats_of, of_tier, opening


@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_steps_decide_every_cell_once_and_rest_only_on_earlier_steps(tier, lang):
    for puzzle in of_tier(tier, 4):
        cells = opening(puzzle)
        for number, step in enumerate(call("solve", {**puzzle, "lang": lang})["steps"]):
            assert step["rule"] in RULES and step["evidence"] and "{" not in step["text"]
            assert all(need < number for need in step["needs"])
            for cell, value in step["marks"]:
                assert not cells[cell]
                cells[cell] = value
        assert cells == [2 if cell in cats_of(puzzle) else 1 for cell in range(len(cells))]


def test_a_what_if_step_names_its_cell_and_outlines_what_runs_out_of_room():
    [puzzle] = of_tier("expert", 1)
    step = next(step for step in call("solve", puzzle)["steps"] if step["rule"] == "what-if")
    row, column = divmod(step["marks"][0][0], len(puzzle["rows"]))
    assert step["text"].startswith(f"What if a cat sat at row {row + 1}, column {column + 1}?")
    assert len(step["areas"]) == 1 and set(step["areas"][0]) & set(step["evidence"])
