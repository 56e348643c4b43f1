from random import Random

import pytest

from purrplex import api
from purrplex.model.jobs import finish
from purrplex.truth.board import parse
from purrplex.truth.fingerprint import fingerprint
from purrplex.truth.solving import rules
from purrplex.truth.solving.position import open_cells, position_of
from purrplex.truth.solving.rating import grade, tier_of
from tests.truth.samples import KINDS, padded, planted, puzzle, ray, rows_of, words


def turned(grid):
    arrows = str.maketrans("URDL", "RDLU")
    return [[word.translate(arrows) for word in column] for column in zip(*reversed(grid), strict=True)]


def mirrored(grid):
    arrows = str.maketrans("LR", "RL")
    return [[word.translate(arrows) for word in reversed(row)] for row in grid]


def orientations(grid):
    for _ in range(4):
        grid = turned(grid)
        yield from (grid, mirrored(grid))


def reworded(rows):
    """Each claim about true cells as the same claim about false ones, and the other way round."""
    statements = []
    for cell, (direction, number, kind) in enumerate(words(rows)):
        rest = len(ray(len(rows), cell, direction)) - int(number)
        statements.append(f"{direction}{number if rest < 0 else rest}{'F' if kind == 'T' else 'T'}")
    return rows_of(statements, len(rows))


def facts(rows):
    board = parse(rows)
    graded = finish(grade(board))
    return graded.tier, graded.score, fingerprint(board), graded.solution


@pytest.mark.parametrize(("size", "tier"), KINDS)
def test_turning_mirroring_and_rewording_change_nothing_but_move_the_solution(size, tier):
    for seed in range(5):
        made = puzzle(size, tier, seed)
        grids = orientations([row.split() for row in made["rows"]])
        for grid, answer in zip(grids, orientations(made["solution"]), strict=True):
            rows = [" ".join(row) for row in grid]
            expected = (tier, made["score"], made["fingerprint"], ["".join(row) for row in answer])
            assert facts(rows) == facts(reworded(rows)) == expected


def test_the_verdict_of_any_board_turns_with_it():
    random = Random(1)
    for _ in range(25):
        rows = [planted(random, 4)[0][0], *planted(random, 4)[0][1:]]
        boards = [[" ".join(row) for row in grid] for grid in orientations([row.split() for row in rows])]
        assert len({api.call("solve", {"game": "truth", "rows": each})["verdict"] for each in boards}) == 1


def test_another_arrow_or_count_is_another_fingerprint():
    rest = words(puzzle(5, "easy")["rows"])
    claims = [f"{direction}{number}T" for direction in "UDLR" for number in range(3)]
    assert len({fingerprint(parse(rows_of([*rest[:12], claim, *rest[13:]], 5))) for claim in claims}) == 12


def finishes(rows, *finders):
    board = parse(rows)
    position = position_of(board)
    while hits := next(filter(None, (find(board, position) for find in finders)), None):
        position = rules.entered(board, position, hits)
    return not open_cells(board, position)


@pytest.mark.parametrize(("size", "tier"), KINDS)
def test_a_puzzle_is_solvable_at_its_tier_and_not_below(size, tier):
    easy = [rules.by_seen_cells]
    medium = [*easy, rules.by_known_statements, rules.by_comparison]
    for seed in range(12):
        rows = puzzle(size, tier, seed)["rows"]
        assert finishes(rows, *easy) == (tier == "easy")
        assert finishes(rows, *medium) == (tier in ("easy", "medium"))
        depths = [hit.depth for hit in finish(grade(parse(rows))).deductions if hit.rule == "what-if"]
        assert (len(depths) > 3 or max(depths, default=0) > 2) == (tier == "expert")


@pytest.mark.parametrize(
    ("depths", "tier"), [([2], "hard"), ([1, 2, 2], "hard"), ([3], "expert"), ([1, 1, 1, 1], "expert")]
)
def test_hard_ends_at_three_trials_of_two_waves(depths, tier):
    assert tier_of([rules.Hit("what-if", (0,), 0, False, None, depth) for depth in depths]) == tier


@pytest.mark.parametrize("row", ["L1T L1T R1T L1T", "L1T L1T R1T L3F"])
def test_a_board_with_two_solutions_or_none_has_no_grade(row):
    graded = finish(grade(parse(padded(row))))
    assert (graded.tier, graded.solution) == (None, None)
