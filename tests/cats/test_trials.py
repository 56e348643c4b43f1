"""Which trial a hint takes, held against trying every cell."""

from functools import cache

from purrplex.api import call
from purrplex.cats.board import Position, parse
from purrplex.cats.grid import cells_of
from purrplex.cats.solving.fragile import fragile_cells
from purrplex.cats.solving.logic import solve, trial_hit
from purrplex.cats.solving.rules import direct_hits
from purrplex.cats.teaching.deductions import deduction_of, with_refutation
from purrplex.cats.teaching.positions import holding
from purrplex.model.jobs import finish
from purrplex.teaching.trace import link_count
from tests.cats.positions import GRINDS, hinted_game


@cache
def impasses():
    """Of generated boards, and of some that the generator would refuse."""
    asked = [{"game": "cats", "size": size, "tier": "expert"} for size in (6, 7, 8, 9, 11)]
    puzzles = [call("generate", {**request, "seed": seed}) for request in asked for seed in range(4)]
    return [impasse for puzzle in puzzles + GRINDS for impasse in impasses_of(puzzle)]


def impasses_of(puzzle):
    board = parse(puzzle["rows"], [])
    for cells, hint in hinted_game(puzzle):
        if hint["rule"] == "what-if":
            yield board, board.position(holding(cells, 2), holding(cells, 1)), hint


def every_trial(board, position):
    """For each cell that can be refuted: its links, the cells unlocked, and whether a cat follows."""
    trials = {}
    for cell in cells_of(position.open):
        if trial := with_refutation(board, deduction_of(board, trial_hit(cell), position)):
            reached = finish(solve(board, Position(position.open ^ 1 << cell, position.cats), cap=3)).position
            unlocked = position.open.bit_count() - reached.open.bit_count()
            trials[cell] = link_count(trial), unlocked, reached.cats != position.cats
    return trials


def check_choice(board, position, hint):
    """Returns whether there was a breakthrough."""
    trials, [(cell, _)] = every_trial(board, position), hint["move"]
    links, unlocked, cat = trials[cell]
    assert len(hint["frames"]) == links + 1
    if breakthroughs := [(gain, -length) for length, gain, cat in trials.values() if cat and length <= 4]:
        assert cat and (unlocked, -links) == max(breakthroughs)
    else:
        assert unlocked / max(links, 4) == max(gain / max(length, 4) for length, gain, _ in trials.values())
    return bool(breakthroughs)


def test_a_hint_takes_the_trial_that_unlocks_most():
    assert {check_choice(*impasse) for impasse in impasses()} == {True, False}


def test_on_the_public_boards_too(public_boards):
    boards = [board for board in public_boards("cats") if board["solution"] and len(board["rows"]) <= 10]
    puzzles = [
        {"game": "cats", "rows": board["rows"], "solution": board["solution"]} for board in boards[::3]
    ]
    assert {check_choice(*each) for puzzle in puzzles for each in impasses_of(puzzle)} == {True, False}


def test_only_an_x_on_a_fragile_cell_gives_a_rule_a_hit():
    passed_over = 0
    for board, position, _ in impasses():
        for cell in cells_of(position.open & ~fragile_cells(board, position.open)):
            assert not direct_hits(board, Position(position.open ^ 1 << cell, position.cats))
            passed_over += 1
    assert passed_over > 5 * len(impasses())
