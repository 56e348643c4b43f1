from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings

from purrplex.model.jobs import finish
from purrplex.truth.board import parse
from purrplex.truth.making.checks import brute_force
from purrplex.truth.solving import naive
from purrplex.truth.solving.solver import search
from tests.truth.samples import agrees, any_rows, padded, planted, puzzle, ray, words


def agreed_verdict(rows):
    """Both solvers find what the brute force finds, as far as they look."""
    everything = brute_force(rows)
    exact, plain = finish(search(parse(rows))), finish(naive.solutions(rows))
    for found in (exact.solutions, plain):
        assert len({tuple(solution) for solution in found}) == len(found) == min(2, len(everything))
        assert all(solution in everything for solution in found)
    return exact.verdict


@settings(max_examples=150)
@given(any_rows())
def test_the_solvers_agree_with_brute_force_on_any_statements(rows):
    agreed_verdict(rows)


@pytest.mark.parametrize(("size", "count"), [(4, 200), (5, 100), (6, 30)])
def test_the_solvers_agree_with_brute_force_on_none_one_and_many(size, count):
    random, verdicts = Random(size), Counter()
    for _ in range(count):
        rows, _ = planted(random, size)
        other, _ = planted(random, size)
        verdicts.update([agreed_verdict(rows), agreed_verdict([other[0], *rows[1:]])])
    assert set(verdicts) == {"none", "unique", "multiple"}


@pytest.mark.parametrize("seed", range(6))
def test_the_brute_force_finds_what_trying_all_65536_grids_finds(seed):
    rows, _ = planted(Random(seed), 4)
    grids = [f"{number:016b}".replace("0", "F").replace("1", "T") for number in range(1 << 16)]
    for cell, (direction, number, kind) in enumerate(words(rows)):
        seen = ray(4, cell, direction)
        grids = [g for g in grids if ([g[at] for at in seen].count(kind) == int(number)) == (g[cell] == "T")]
    assert sorted(map("".join, brute_force(rows))) == grids
    assert all(agrees(rows, grids[0], cell) for cell in range(16))


def test_a_liar_paradox_has_no_solution_and_mutual_praise_has_two():
    assert agreed_verdict(padded("L1T L1T R1T L3F")) == "none"
    assert agreed_verdict(padded("L1T L1T R1T L1T")) == "multiple"


def test_the_plain_backtracker_tries_false_first():
    solutions = finish(naive.solutions(padded("L1T L1T R1T L1T")))
    assert [solution[0] for solution in solutions] == ["FFFF", "FFTT"]


def test_a_spent_budget_is_a_timeout_and_no_verdict():
    board = parse(puzzle(5, "expert")["rows"])
    verdicts = [finish(search(board, budget=budget)).verdict for budget in range(80)]
    enough = verdicts.index("unique")
    assert enough > 2 and set(verdicts[:enough]) == {"timeout"} and set(verdicts[enough:]) == {"unique"}


def test_the_largest_boards_get_a_verdict_and_only_real_solutions():
    random = Random(8)
    for _ in range(20):
        rows, _ = planted(random, 8)
        found = finish(search(parse(rows)))
        assert found.verdict in ("unique", "multiple")
        assert all(agrees(rows, "".join(each), cell) for each in found.solutions for cell in range(64))
