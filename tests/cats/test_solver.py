"""The exact and the naive solver, against each other and against brute force."""

from collections import Counter

import pytest
from hypothesis import given, settings

from purrplex.cats.board import CAT, CROSS
from purrplex.cats.making.checks import brute_force
from purrplex.cats.solving import naive
from purrplex.cats.solving.solver import search
from purrplex.model.jobs import finish
from tests.cats.boards import IMPOSSIBLE, STRIPES, UNIQUE, board, layouts, pauses, puzzle, stripes


def test_both_solvers_find_what_brute_force_finds():
    seen = Counter()

    @settings(max_examples=150)
    @given(layouts())
    def compare(layout):
        truth = brute_force(*layout)
        for limit in (1, 2, 50):
            exact = finish(search(board(*layout), limit=limit))
            assert exact.finished
            for found in (exact.solutions, finish(naive.solve(*layout, limit))):
                assert len(set(map(tuple, found))) == len(found) == min(limit, len(truth))
                assert all(solution in truth for solution in found)
        seen[min(len(truth), 2), bool(layout[1])] += 1

    compare()
    assert len(seen) == 6, "none, one and many solutions, with and without starter cats"


@pytest.mark.parametrize(("size", "count"), [(4, 2), (5, 14), (6, 90), (7, 646)])
def test_stripes_have_every_spaced_order_as_a_solution(size, count):
    assert len(finish(search(board(stripes(size)), limit=1000)).solutions) == count
    assert len(finish(naive.solve(stripes(size), [], 1000))) == len(brute_force(stripes(size), [])) == count


@pytest.mark.parametrize(
    ("rows", "starters", "verdict", "count"),
    [
        (UNIQUE, [], "unique", 1),
        (IMPOSSIBLE, [], "none", 0),
        (stripes(20), [], "multiple", 2),
        (STRIPES, [[0, 1]], "unique", 1),
        (STRIPES, [[0, 0]], "none", 0),
        (STRIPES, [[0, 1], [1, 3], [2, 0], [3, 2]], "unique", 1),
    ],
)
def test_verdicts(rows, starters, verdict, count):
    found = finish(search(board(rows, starters)))
    assert (found.verdict, len(found.solutions)) == (verdict, count)
    assert len(finish(naive.solve(rows, starters))) == count


def pigeonhole(size, squeezed):
    """Some regions are interleaved in one row too few, which a search sees only after very many tries."""
    letters = [row[0] for row in stripes(size)]
    top = [
        "".join(letters[(row + column) % squeezed] for column in range(size)) for row in range(squeezed - 1)
    ]
    return top + stripes(size)[squeezed:] + stripes(size)[-1:]


def test_a_worst_case_is_solved_when_small_and_stops_at_the_budget_when_large():
    assert finish(search(board(pigeonhole(8, 5)))) == ([], True)
    assert finish(naive.solve(pigeonhole(8, 5), [])) == []
    assert finish(search(board(pigeonhole(20, 11)), budget=3000)).verdict == "timeout"


def test_a_search_that_is_cut_short_is_never_unique():
    made = board(puzzle(8, "expert")["rows"])
    turns = []
    whole = finish(search(made, observe=lambda turn, cells: turns.append(turn)))
    nodes = turns.count("assume") + turns.count("force")
    stopped = [finish(search(made, budget=budget)) for budget in range(nodes)]
    assert {each.verdict for each in stopped} == {"timeout"}
    assert all(each.finished is False for each in stopped)
    assert stopped[0].solutions == [] and stopped[-1].solutions == whole.solutions
    assert finish(search(made, budget=nodes)) == whole


def test_a_search_can_start_from_a_position():
    read = board(STRIPES)
    assert finish(search(read, start=read.position(0, crosses=0b10))).solutions == [[2, 0, 3, 1]]


def test_an_observer_sees_each_turn_with_its_board():
    seen = []
    job = search(board(STRIPES), observe=lambda turn, cells: seen.append((turn, cells)))
    assert pauses(job) == sum(turn in ("assume", "force") for turn, _ in seen)
    assert [(turn, cells.count(CAT)) for turn, cells in seen[:10]] == [
        *[("assume", 1), ("assume", 2), ("retreat", 1), ("assume", 2), ("force", 3)],
        *[("retreat", 0), ("assume", 1), ("force", 2), ("force", 3), ("force", 4)],
    ]
    assert seen[5][1] == [CROSS] + [0] * 15
    assert seen[10] == ("solved", [1, 2, 1, 1, 1, 1, 1, 2, 2, 1, 1, 1, 1, 1, 2, 1])


def test_long_searches_pause_often():
    assert pauses(search(board(pigeonhole(20, 11)), budget=1280)) == 10
    assert pauses(naive.solve(stripes(7), [], 1000)) > 646


def test_the_naive_solver_takes_the_smallest_region_first():
    assert pauses(naive.solve(puzzle(8, "tutorial")["rows"], [])) < 20


def test_the_exact_solver_places_every_forced_cat_before_it_assumes():
    turns = []
    finish(search(board(puzzle(8, "tutorial")["rows"]), observe=lambda turn, cells: turns.append(turn)))
    assert turns == ["force"] * 8 + ["solved"]
