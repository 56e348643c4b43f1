import pytest
from hypothesis import given, settings

from purrplex.cats.solving.rating import estimate, grade, tier_of
from purrplex.model.jobs import finish
from purrplex.model.tiers import TIERS
from tests.cats.boards import IMPOSSIBLE, KINDS, STRIPES, board, board_of, pauses, puzzle, puzzles, squares
from tests.cats.reference import Reference


@pytest.mark.parametrize(
    ("score", "rank", "tier"),
    [
        *[(10, 0, "tutorial"), (11, 0, "easy"), (40, 1, "easy"), (41, 1, "medium"), (80, 2, "medium")],
        *[(81, 2, "hard"), (200, 3, "hard"), (201, 2, "expert")],
        *[(10, 1, "easy"), (26, 2, "medium"), (61, 3, "hard"), (121, 4, "expert")],
    ],
)
def test_the_score_sets_the_tier_and_the_highest_rank_a_floor(score, rank, tier):
    assert tier_of(score, rank) == tier


@settings(max_examples=50)
@given(puzzles(largest=7))
def test_score_and_depths_are_as_the_manual_says(made):
    read = board_of(made)
    score, rank, depths = Reference(made["rows"]).rate(made.get("starters", []))
    graded = finish(grade(read))
    assert graded[:3] == (score, tier_of(score, rank), made["solution"])
    for _, effect, _, depth in graded.deductions:
        assert {depths[square] for square in squares(effect, read.size)} == {depth}
    assert list(graded.rules) == list(dict.fromkeys(each.hit.rule for each in graded.deductions))


def test_starter_cats_are_not_scored():
    answer = [[0, 1], [1, 3], [2, 0], [3, 2]]
    assert finish(grade(board(STRIPES, answer)))[:3] == (0, "tutorial", [1, 3, 0, 2])
    assert finish(grade(board(STRIPES, answer[:3])))[:2] == (1, "tutorial")


@pytest.mark.parametrize("rows", [STRIPES, IMPOSSIBLE])
def test_a_board_that_the_rules_cannot_finish_has_no_tier_but_keeps_its_steps(rows):
    graded = finish(grade(board(rows)))
    assert (graded.tier, graded.solution) == (None, None)
    assert graded.score > 0 and graded.rules[0] == graded.deductions[0].hit.rule


def test_the_estimate_is_nearly_always_the_tier():
    made = [puzzle(size, tier, seed) for size, tier in KINDS if size < 10 for seed in range(3)]
    assert [finish(estimate(board_of(each), 3)) for each in made] == [each["tier"] for each in made]


@pytest.mark.parametrize("cap", range(2))
def test_the_estimate_is_expert_when_its_ranks_do_not_suffice(cap):
    read = board_of(puzzle(7, TIERS[cap + 1]))
    assert finish(estimate(read, cap)) == "expert"
    assert pauses(estimate(read, 3)) > 0
