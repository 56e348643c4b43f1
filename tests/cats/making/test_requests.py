"""What a request gives."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from purrplex import api
from purrplex.cats.game import GAME
from purrplex.cats.making.checks import CHECKS
from purrplex.making.generating import OutOfAttempts, generate
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Request
from purrplex.model.tiers import TIERS
from tests.cats.boards import KINDS, board, pauses, puzzle
from tests.stand_ins import altered

ROOT = Path(__file__).parents[3]
PINS = ROOT / "tests" / "pinned" / "cats.json"
PINNED = json.loads(PINS.read_bytes())


def areas(made):
    return sorted(Counter("".join(made["rows"])).values())


def test_pinned_requests_give_their_puzzles_however_they_are_sliced():
    assert {(pin["request"]["size"], pin["request"]["tier"]) for pin in PINNED} == set(KINDS)
    # All at once, a step each in turn: no job may depend on where it paused or on what ran between.
    tasks = {n: api.Task("generate", json.dumps(pin["request"])) for n, pin in enumerate(PINNED)}
    while tasks:
        for number, task in list(tasks.items()):
            if result := json.loads(task.advance(0)).get("result"):
                assert result["rows"] == PINNED[number]["rows"]
                del tasks[number]


@pytest.mark.parametrize("hash_seed", ["1", "77"])
def test_pinned_requests_do_not_depend_on_the_hash_seed(hash_seed):
    script = (
        "import json, sys; from purrplex.api import call;"
        "print(json.dumps([call('generate', pin['request'])['rows'] for pin in json.load(sys.stdin)]))"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", script],
        input=PINS.read_bytes(),
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
    )
    assert json.loads(output) == [pin["rows"] for pin in PINNED]


def test_the_served_sizes_and_tiers():
    spans = {size: (tiers[0], tiers[-1]) for size, tiers in GAME.classic.generator.served.items()}
    assert spans == {
        4: ("tutorial", "medium"),
        **dict.fromkeys((5, 6, 7, 8), ("tutorial", "expert")),
        **dict.fromkeys((9, 10, 11), ("easy", "expert")),
        **dict.fromkeys((12, 13, 14), ("medium", "expert")),
    }


@pytest.mark.parametrize(("size", "tier"), KINDS)
def test_a_request_is_met_with_any_allowed_number_of_starter_cats(size, tier):
    for count in range(GAME.classic.starters.most(size, tier) + 1):
        made = puzzle(size, tier, starters=count)
        starters = made.get("starters", [])
        assert (len(made["rows"]), made["tier"], len(starters)) == (size, tier, count)
        assert all(made["solution"][row] == column for row, column in starters)
        assert board(made["rows"]).rows() == made["rows"]


@pytest.mark.parametrize(("size", "tier"), [kind for kind in KINDS if kind[0] in (7, 9, 12)])
def test_boards_keep_the_shape_limits(size, tier):
    for seed in range(8):
        assert CHECKS["shape"](puzzle(size, tier, seed))
        sizes = areas(
            api.call("generate", {"game": "cats", "size": size, "tier": tier, "seed": seed, "figure": "none"})
        )
        assert sizes.count(1) <= {"tutorial": 3, "easy": 2}.get(tier, 0)
        assert 2 * sizes[-1] <= size * size


@pytest.mark.parametrize(("tier", "spread"), [("tutorial", 2), ("easy", 10), ("medium", 25), ("hard", 60)])
def test_scores_spread_over_their_tier(tier, spread):
    scores = [puzzle(8, tier, seed)["score"] for seed in range(40)]
    assert max(scores) - min(scores) >= spread


@pytest.mark.parametrize("tier", TIERS[:3])
def test_the_smallest_size_has_a_hundred_layouts_and_avoids_those_seen(tier):
    seen = set()
    for _ in range(100):
        seen.add(
            finish(generate(GAME.classic, Request(4, tier, str(len(seen)), avoid=frozenset(seen))))[0][
                "fingerprint"
            ]
        )
    assert len(seen) == 100


def test_running_out_of_attempts_is_an_explicit_failure():
    class Everything(frozenset):
        def __contains__(self, fingerprint):
            return True

    with pytest.raises(OutOfAttempts):
        finish(generate(altered("cats", attempts=20), Request(5, "easy", "", avoid=Everything())))


def test_a_large_request_pauses_often():
    assert pauses(generate(GAME.classic, Request(14, "expert", "pauses"))) > 100


@pytest.mark.release
@pytest.mark.parametrize(("size", "tier"), KINDS)
def test_no_request_fails(size, tier):
    most = GAME.classic.starters.most(size, tier)
    for starters, count in ((0, 1000 if size < 12 else 200), (most, 100)):
        for seed in range(count):
            made, _ = finish(generate(GAME.classic, Request(size, tier, f"release-{seed}", starters)))
            assert made["tier"] == tier and (tier != "expert" or CHECKS["few trials"](made))
