import os
import sys

import pytest

from purrplex import api, games
from purrplex.cli import parallel


@pytest.mark.parametrize("game", games.NAMES)
def test_json_is_the_puzzle_that_the_api_makes(purrplex, game):
    [puzzle] = purrplex("generate", game, "--tier", "Easy", "--seed", 7, "--json").objects()
    assert list(puzzle) == ["game", "rows", "solution", "tier", "score", "fingerprint", "seed"]
    assert puzzle.items() <= api.call("generate", {"game": game, "tier": "easy", "seed": 7}).items()


def test_all_cores_give_what_one_does_and_each_seed_stands_alone(purrplex, monkeypatch):
    monkeypatch.setattr(parallel, "SOLO_SECONDS", 0)
    request = ["generate", "cats", "--size", 4, "--tier", "easy", "--json"]
    one, many = (purrplex(*request, "--seed", "s", "--count", 25, "--jobs", jobs) for jobs in (1, 3))
    assert one == many
    assert len({puzzle["fingerprint"] for puzzle in one.objects()}) == 25
    assert all(purrplex(*request, "--seed", puzzle["seed"]).objects() == [puzzle] for puzzle in one.objects())


def test_a_size_that_runs_out_of_layouts_repeats_them(purrplex, monkeypatch):
    only = api.call("generate", {"game": "cats", "size": 4})
    monkeypatch.setattr(api, "call", lambda *_: only)
    assert len(purrplex("generate", "cats", "--count", 5, "--json").objects()) == 5


def test_another_tier_is_noted_once_and_kept_out_of_the_output(purrplex):
    run = purrplex("generate", "cats", "--size", 4, "--tier", "expert", "--count", 2, "--json")
    assert [puzzle["tier"] for puzzle in run.objects()] == ["medium", "medium"]
    assert run.err == "4×4 does not come in Expert, so this one is Medium.\n"


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("game", "starters"), [("cats", 0), ("cats", 1), ("sudoku", 0), ("truth", 0)])
def test_text_in_a_file_reads_back_whole(purrplex, saved, game, starters, language):
    request = ["generate", game, "--tier", "easy", "--starters", starters, "--seed", 12345, "--count", 3]
    solved = purrplex("solve", game, saved(purrplex(*request, "--lang", language).out), "--json").objects()
    made = purrplex(*request, "--json").objects()
    fields = ("rows", "starters", "solution", "tier", "score", "fingerprint")
    assert [[*map(one.get, fields)] for one in solved] == [[*map(one.get, fields)] for one in made]


def test_a_terminal_gets_a_coloured_board_and_the_answer_only_on_request(purrplex, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    out = purrplex("generate", "cats", "--size", 5, "--starters", 1).out
    assert ("48;" in out, out.count("●")) == (True, 1)
    assert purrplex("generate", "cats", "--size", 5, "--answers").out.count("●") == 5


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_long_run_draws_its_bar_on_the_terminal_and_not_in_the_output(spawn):
    screen, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1"}
    process = spawn("generate", "sudoku", "--count", 10**6, "--json", stderr=terminal, env=environment)
    os.set_blocking(screen, False)
    with open(screen, "rb", buffering=0) as drawn, open(terminal, "wb"):
        shown = b""
        while b"/1000000" not in shown:
            assert process.stdout.readline().startswith('{"game": "sudoku"')
            shown += drawn.read() or b""
        process.stdout.close()
        assert process.wait() == 2
