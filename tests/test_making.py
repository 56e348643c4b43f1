import pytest

from purrplex import games
from purrplex.making.gate import Rejection
from purrplex.making.generating import OutOfAttempts, generate, nearest_tier, usual_tier
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Draft, Request
from purrplex.model.words import Refusal
from tests.stand_ins import altered, job

CATS = games.variant("cats")
REQUEST = Request(4, "tutorial", "seed")
GOOD = Draft(["AABB", "CCBB", "CBBB", "CBDB"], [], [1, 3, 0, 2])
AMBIGUOUS = Draft(["AAAA", "BBBB", "CCCC", "DDDD"], [], [1, 3, 0, 2])


def drafting(*drafts, **parts):
    remaining = list(drafts)
    return altered("cats", draft=lambda *_: job(remaining.pop(0))(), attempts=len(drafts), **parts)


def test_the_first_draft_that_passes_the_gate_is_the_puzzle():
    puzzle, grade = finish(generate(drafting(None, AMBIGUOUS, GOOD), REQUEST))
    assert (puzzle["rows"], grade.solution) == (GOOD.rows, GOOD.solution)


@pytest.mark.parametrize("wanted", [REQUEST._replace(tier="easy"), REQUEST._replace(size=5)])
def test_a_draft_of_another_tier_or_size_is_never_released(wanted):
    with pytest.raises(OutOfAttempts, match="2 attempts"):
        finish(generate(drafting(GOOD, GOOD), wanted))


def test_solvers_that_disagree_stop_the_request():
    with pytest.raises(Rejection, match="disagree"):
        finish(generate(drafting(GOOD, GOOD, confirm=job([])), REQUEST))


@pytest.mark.parametrize("name", games.NAMES)
def test_an_avoided_layout_gives_way_to_another(name):
    game = games.variant(name)
    request = Request(game.generator.default_size, "easy", "seed")
    first, _ = finish(generate(game, request))
    second, _ = finish(generate(game, request._replace(avoid=frozenset([first["fingerprint"]]))))
    assert second["fingerprint"] != first["fingerprint"]


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"size": 3}, "size"),
        ({"tier": "hard"}, "tier"),
        ({"starters": 1, "tier": "easy"}, "no-starters"),
        ({"starters": -1, "size": 6}, "starters"),
        ({"starters": 5, "size": 6}, "starters"),
    ],
)
def test_what_is_not_served_is_refused(change, key):
    with pytest.raises(Refusal) as refused:
        finish(generate(CATS, REQUEST._replace(**change)))
    assert refused.value.message.key == f"refused.{key}"


def test_the_nearest_tier_is_a_served_one():
    assert [nearest_tier(CATS, size, "tutorial") for size in (8, 9, 12)] == ["tutorial", "easy", "medium"]


def test_the_usual_tier_rises_with_the_size():
    assert [usual_tier(CATS, size) for size in (4, 8, 11)] == ["easy", "medium", "hard"]
