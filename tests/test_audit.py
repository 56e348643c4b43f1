"""Every check passes a sound puzzle and fails a spoiled one."""

import pytest

from purrplex import api, games
from purrplex.making import audit
from purrplex.making.audit import Case, outcomes, sampled
from purrplex.making.generating import generate, most_starters
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Request
from tests.stand_ins import altered, job, replace_game

OWED = {"exact count", "naive count", "brute force", "connected regions", "logic trace", "tier"}
OWED |= {"fingerprint", "head start", "gate", "determinism", "shape", "few trials"}


def case_of(name, seed="sound"):
    game = games.variant(name)
    request = Request(
        min(game.generator.default_size, 7) if name == "cats" else game.generator.default_size, "medium", seed
    )
    return Case(game, request, finish(generate(game, request))[0])


def failed(case, **changes):
    spoiled = case._replace(puzzle=case.puzzle | changes)
    return {name for name, outcome in outcomes(spoiled) if outcome is False}


def test_200_requests_reach_every_game_size_tier_and_starter_count():
    sample = [sampled(number) for number in range(200)]
    assert len({request.seed for _, request in sample}) == 200
    assert {(game.key, request.size, request.tier, request.starters) for game, request in sample} == {
        (variant.key, size, tier, starters)
        for name in games.NAMES
        for variant in games.variants(name)
        if variant.generator
        for size, tiers in variant.generator.served.items()
        for tier in tiers
        for starters in (0, 1)
        if starters <= most_starters(variant, size, tier)
    }


def test_every_named_check_applies_to_cats_and_passes():
    assert dict(outcomes(case_of("cats"))) == dict.fromkeys(OWED, True)


@pytest.mark.parametrize("name", games.NAMES)
def test_another_answer_fails_every_check_that_solves(name):
    case = case_of(name)
    assert failed(case) == set()
    other = case_of(name, "other").puzzle["solution"]
    assert failed(case, solution=other) >= {
        "exact count",
        "naive count",
        "brute force",
        "logic trace",
        "gate",
    }


@pytest.mark.parametrize(
    ("changes", "check"),
    [({"tier": "hard"}, "tier"), ({"score": 1}, "tier"), ({"fingerprint": "0"}, "fingerprint")],
)
def test_wrong_metadata_fails_its_own_check(changes, check):
    assert failed(case_of("cats"), **changes) == {check, "gate", "determinism"}


def test_a_sound_puzzle_of_another_seed_fails_only_determinism():
    assert failed(case_of("cats"), **case_of("cats", "other").puzzle) == {"determinism"}


def test_a_split_region_fails():
    rows = ["AAAAAAB", "BBBBBBA", *[letter * 7 for letter in "CDEFG"]]
    assert "connected regions" in failed(case_of("cats"), rows=rows)


def test_one_cell_regions_fail_the_shape():
    assert "shape" in failed(case_of("cats"), rows=["ABCDEFG", *["GGGGGGG"] * 6])


def test_a_starter_that_is_missing_or_wrong_fails_the_head_start(monkeypatch):
    case = case_of("cats")
    assert "head start" in failed(case._replace(request=case.request._replace(starters=1)))
    for helped in (None, case.puzzle | {"starters": [[0, (case.puzzle["solution"][0] + 1) % 7]]}):
        monkeypatch.setattr(audit, "head_start", job(helped))
        assert failed(case) == {"head start"}


def test_a_request_that_makes_no_puzzle_is_a_failure(monkeypatch):
    name = sampled(0)[0].game
    replace_game(monkeypatch, name, classic=altered(name, attempts=0))
    report = api.call("audit", {"number": 0})
    assert (report["checks"], "0 attempts" in report["error"]) == ({"generation": False}, True)
