from statistics import median

import pytest

from purrplex.api import call
from purrplex.cats.solving.rules import RULES
from purrplex.model.tiers import TIERS
from tests.cats.positions import cats_of, check_frames, of_tier, opening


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


def test_a_large_expert_lists_few_trials_and_each_harder_step_follows_from_the_board():
    trials = []
    for seed in range(15):
        puzzle = call("generate", {"game": "cats", "size": 11, "tier": "expert", "seed": seed})
        cells, steps = opening(puzzle), call("solve", puzzle)["steps"]
        for step in steps:
            if 0 < step["rank"] < 4:
                check_frames(puzzle["rows"], cells, [step])
            for cell, value in step["marks"]:
                cells[cell] = value
        assert all(cells)
        trials.append(sum(step["rule"] == "what-if" for step in steps))
    assert 1 <= median(trials) <= 3
