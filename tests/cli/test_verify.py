import pytest

from purrplex import games
from purrplex.cli.shelf import library_path, read_library


def some(game):
    return read_library(library_path(game, "fallback"))[:3]


def test_every_shipped_puzzle_and_promise_holds(purrplex):
    run = purrplex("verify", "--json")
    assert [report for report in run.objects() if not report["ok"]] == []
    counts = {report["file"]: report["puzzles"] for report in run.objects()}
    assert (run.status, counts["cats-campaign.jsonl"], counts["truth-daily.jsonl"]) == (0, 250, 1096)


@pytest.mark.parametrize("game", games.NAMES)
def test_what_generate_writes_is_a_library(purrplex, saved, game):
    file = saved("\ufeff" + purrplex("generate", game, "--count", 2, "--json").out.replace("\n", "\r\n\r\n"))
    assert purrplex("verify", file) == (0, f"✓ {file}: 2 puzzles, all proved\n", "")


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"solution": [0, 1, 2, 3]}, "gate.other-solution"),
        ({"rows": ["AAAA", "BBBB", "CCCC", "DDDD"]}, "gate.not-unique"),
        ({"rows": ["AB"]}, "gate.invalid-board"),
        ({"tier": "expert"}, "gate.wrong-metadata"),
        ({"score": 999}, "gate.wrong-metadata"),
        ({"size": 5}, "gate.wrong-metadata"),
        ({"fingerprint": "0"}, "gate.wrong-metadata"),
        ({"fingerprint": None}, "refused.missing"),
        ({"game": "chess"}, "refused.game"),
    ],
)
def test_a_tampered_entry_exits_1_with_its_line_and_reason(purrplex, saved, changes, reason):
    entries = some("cats")
    entries[1] |= changes
    run = purrplex("verify", saved(entries), saved(some("sudoku"), "good.jsonl"), "--json")
    bad, good = run.objects()
    assert (run.status, good["ok"]) == (1, True)
    assert [(failure["line"], failure["reason"]) for failure in bad["failures"]] == [(2, reason)]


def test_people_get_the_place_of_each_fault(purrplex, saved):
    entry = some("truth")[0]
    file = saved([entry | {"score": -1}])
    assert purrplex("verify", file).out.splitlines() == [
        f"{file}:1: The score is given as -1, but is {entry['score']}.",
        f"✗ {file}: 1 puzzle, 1 fault",
    ]


@pytest.mark.parametrize(("game", "reason"), [("cats", "promise.dates"), ("truth", "gate.wrong-metadata")])
def test_a_file_with_a_shipped_name_is_held_to_its_promises(purrplex, saved, game, reason):
    run = purrplex("verify", saved(some(game), "cats-daily.jsonl"), "--json")
    assert (run.status, run.objects()[0]["failures"][0]["reason"]) == (1, reason)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no puzzles"),
        ("\n{oops", "line 2"),
        ("[1]", "line 1"),
        pytest.param("[" * 99999, "line 1", id="deep"),
    ],
)
def test_what_is_no_library_exits_2(purrplex, saved, content, cause):
    assert cause in purrplex("verify", saved(content)).refusal()
