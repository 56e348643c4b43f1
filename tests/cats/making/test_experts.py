"""An expert, followed by hints, takes at most three trials of at most four links, and a cat follows each."""

import re

import pytest

from purrplex.api import call
from purrplex.cats.game import GAME
from purrplex.cats.making.checks import CHECKS
from purrplex.cats.teaching.trials import is_brisk
from purrplex.model.jobs import finish
from tests.cats.boards import KINDS, answer_of, board_of, puzzle
from tests.cats.positions import FRUITLESS, GRINDS, TOO_LONG, TOO_MANY, hinted_game, shipped


def story(made):
    """The hints in short: each trial's number of links, and a "c" for each cat."""
    return "".join(
        str(len(hint["frames"]) - 1) if hint["rule"] == "what-if" else "c" * hint["rule"].startswith("last-")
        for _, hint in hinted_game(made)
    )


def keeps_the_limits(made):
    told = story(made)
    cats = len(made["rows"]) - len(made.get("starters", []))
    return told.count("c") == cats and re.fullmatch("c*([234]c+){0,3}", told) is not None


@pytest.mark.parametrize("size", [size for size, tier in KINDS if tier == "expert"])
def test_a_generated_expert_keeps_the_limits_with_any_starters(size):
    counts = range(GAME.classic.starters.most(size, "expert") + 1)
    experts = [puzzle(size, "expert", seed, starters) for starters in counts for seed in range(6)]
    assert all(map(keeps_the_limits, experts))
    assert any(story(made).strip("c") for made in experts)


@pytest.mark.parametrize("library", ["campaign", "fallback"])
def test_a_shipped_expert_keeps_the_limits(library):
    experts = [made for made in shipped(library) if made["tier"] == "expert"]
    assert experts and all(map(keeps_the_limits, experts))


@pytest.mark.parametrize(
    ("made", "told"), [(TOO_LONG, "c*5c+"), (FRUITLESS, "c*[234]{2}c+"), (TOO_MANY, "c*([234]c+){4}")]
)
def test_each_example_breaks_one_limit(made, told):
    assert re.fullmatch(told, story(made))


@pytest.mark.parametrize("made", GRINDS)
def test_steering_and_the_audit_both_refuse_a_grind(made):
    assert not finish(is_brisk(board_of(made), answer_of(made)))
    assert CHECKS["few trials"](made) is False


def test_steering_for_experts_leaves_the_shipped_dailies_as_they_are():
    for entry in shipped("daily")[:3] + shipped("daily")[::50]:
        assert call("daily", {"game": "cats", "date": entry["date"]})["rows"] == entry["rows"]
