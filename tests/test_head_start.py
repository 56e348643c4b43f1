import pytest

from purrplex import api


def made(**request):
    return api.call("generate", {"game": "cats", "size": 7, "tier": "medium", "seed": "help"} | request)


@pytest.mark.parametrize("tier", ["tutorial", "easy", "hard"])
def test_a_head_start_is_one_cat_of_the_solution_with_its_real_grade(tier):
    puzzle = made(tier=tier) | {"level": 12}
    helped = api.call("head_start", puzzle | {"lang": "zh"})
    [(row, column)] = helped["starters"]
    assert puzzle["solution"][row] == column
    solved = api.call("solve", helped)
    assert helped == puzzle | {name: solved[name] for name in ("starters", "tier", "score", "fingerprint")}


def test_the_cat_is_not_one_that_comes_for_free():
    for seed in range(5):
        puzzle = made(seed=seed, tier="easy")
        [(row, column)] = api.call("head_start", puzzle)["starters"]
        assert "".join(puzzle["rows"]).count(puzzle["rows"][row][column]) > 1


def test_a_puzzle_that_has_a_starter_is_kept():
    puzzle = made(starters=1)
    assert api.call("head_start", puzzle) == puzzle


def test_a_puzzle_that_fails_the_gate_with_its_starter_is_kept():
    puzzle = made()
    puzzle["solution"].reverse()
    assert api.call("head_start", puzzle) == puzzle
