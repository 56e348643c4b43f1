import json
from collections import Counter
from pathlib import Path

import pytest

from purrplex import api
from purrplex.making.gate import admit
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Request
from purrplex.model.streams import Stream
from purrplex.truth.game import GAME
from purrplex.truth.making.checks import CHECKS
from purrplex.truth.making.manuscript import Manuscript
from purrplex.truth.solving import naive, rules
from tests.gating import rejection
from tests.truth.samples import KINDS, agrees, padded, puzzle, words

PINNED = json.loads((Path(__file__).parents[1] / "pinned" / "truth.json").read_bytes())
SEEDS = range(12)


@pytest.mark.parametrize("pin", PINNED, ids=lambda pin: "{size} {tier}".format(**pin["request"]))
def test_a_request_always_gives_the_same_puzzle(pin):
    assert api.call("generate", pin["request"])["rows"] == pin["rows"]


@pytest.mark.parametrize(("size", "tier"), KINDS)
def test_puzzles_pass_the_audit_and_are_varied(size, tier):
    made = [puzzle(size, tier, seed) for seed in SEEDS]
    assert all(check(each) for each in made[:4] for check in CHECKS.values())
    assert (
        len({each["fingerprint"] for each in made}) == len({tuple(each["solution"]) for each in made}) == 12
    )
    statements = [word for each in made for word in words(each["rows"])]
    assert min(Counter(word[0] for word in statements)[way] for way in "UDLR") > len(statements) / 7
    assert min(Counter(word[2] for word in statements)[kind] for kind in "TF") > len(statements) / 3


@pytest.mark.parametrize(("size", "tier"), KINDS)
def test_every_draft_is_already_unique_and_of_its_tier(size, tier):
    drafts = [
        finish(GAME.classic.generator.draft(Request(size, tier, ""), Stream(str(seed)))) for seed in SEEDS
    ]
    assert any(drafts)
    for draft in filter(None, drafts):
        assert finish(admit(GAME.classic, draft, {"size": size}))[0]["tier"] == tier


def test_a_core_that_needs_a_trial_agrees_with_the_answer_and_gives_simpler_rules_nothing():
    drawn = 0
    for seed in range(30):
        manuscript = Manuscript(5, Stream(str(seed)), needs_trial=True)
        manuscript.add_footholds(2)
        if all(manuscript.add_decided() for _ in range(8)) and manuscript.redraw(manuscript.core):
            board, drawn = manuscript.board, drawn + 1
            assert all(
                agrees(board.rows(), "".join(board.solution(manuscript.answer)), cell) for cell in range(25)
            )
            assert {hit.rule for hit in rules.simplest(board, manuscript.position())} <= {"what-if"}
    assert drawn > 15


HARD = puzzle(5, "hard")
OTHER_ANSWER = puzzle(5, "hard", 1)["solution"]


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("brute force", {"solution": OTHER_ANSWER}),
        ("brute force", {"rows": padded("L1T L1T R1T L1T"), "solution": ["FFFF"] * 4}),
        ("logic trace", {"solution": OTHER_ANSWER}),
        ("logic trace", {"rows": padded("L1T L1T R1T L1T"), "solution": ["FFFF"] * 4}),
        ("shape", {"solution": ["TTTTT"] * 5}),
        ("shape", {"rows": ["U0T U0T U0T U0T U0T", *HARD["rows"][1:]]}),
    ],
)
def test_each_audit_check_can_fail(name, change):
    assert CHECKS[name](HARD | change) is False


def test_the_gate_rejects_each_fault_for_its_own_reason():
    assert rejection(HARD, rows=HARD["rows"][:4]) == "invalid-board"
    assert rejection(HARD, rows=padded("L1T L1T R1T L1T")) == "not-unique"
    assert rejection(HARD, rows=padded("L1T L1T R1T L3F")) == "not-unique"
    assert rejection(HARD, solution=OTHER_ANSWER) == "other-solution"
    assert rejection(HARD, claims={"tier": "expert"}) == "wrong-metadata"
    assert rejection(HARD, avoid={HARD["fingerprint"]}) == "avoided"


def test_the_gate_rejects_what_the_backtracker_does_not_confirm(monkeypatch):
    confirm = naive.solutions
    monkeypatch.setattr(naive, "solutions", lambda rows: confirm(puzzle(5, "hard", 1)["rows"]))
    assert rejection(HARD) == "solvers-disagree"


def test_the_gate_rejects_what_the_rules_cannot_finish(monkeypatch):
    monkeypatch.setattr(rules, "by_trial", lambda board, position: [])
    assert rejection(HARD) == "logic-stuck"


@pytest.mark.release
@pytest.mark.parametrize(("size", "tier"), KINDS)
def test_a_thousand_requests_all_give_a_new_puzzle(size, tier):
    assert len({puzzle(size, tier, seed)["fingerprint"] for seed in range(1000)}) == 1000
