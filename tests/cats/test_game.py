from itertools import combinations

import pytest

from purrplex.cats.game import GAME
from purrplex.model.words import Refusal
from tests.cats.boards import UNIQUE, board


def test_two_cells_share_a_group_just_when_cats_on_them_would_clash():
    read = board(UNIQUE)
    groups = GAME.classic.dressing(read)["groups"]
    for first, second in combinations(range(16), 2):
        assert any({first, second} <= set(group) for group in groups) == bool(
            read.attacks[first] >> second & 1
        )


def test_the_groups_say_what_kind_they_are():
    assert GAME.classic.dressing(board(UNIQUE))["groupKinds"] == [
        {"kind": kind, "capacity": 1, "count": count}
        for kind, count in [("row", 4), ("column", 4), ("region", 4), ("touch", 9)]
    ]


def test_only_a_board_with_a_split_region_is_dressed_as_split():
    assert "split" not in GAME.classic.dressing(board(UNIQUE))
    assert GAME.classic.dressing(board("ABAB CDCD ABAB CDCD"))["split"] is True


def test_the_opening_shows_the_starter_cats_and_the_answer_every_cell():
    read = board(UNIQUE, [[0, 1]])
    assert GAME.classic.opening(read) == [0, 2] + [0] * 14
    assert GAME.classic.answer(read, [1, 3, 0, 2]) == [1, 2, 1, 1, 1, 1, 1, 2, 2, 1, 1, 1, 1, 1, 2, 1]


@pytest.mark.parametrize(
    "solution", [[1, 3, 0], [1, 3, 0, 4], [1, 3, 0, -1], ["1", "3", "0", "2"], [1, 3, 0, 2, 9]]
)
def test_an_answer_of_the_wrong_form_is_refused(solution):
    with pytest.raises(Refusal, match="solution"):
        GAME.classic.answer(board(UNIQUE), solution)
