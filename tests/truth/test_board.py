import pytest

from purrplex import api
from purrplex.model.words import Refusal
from purrplex.truth.game import GAME
from tests.truth.samples import puzzle

ROWS = ["R2F R3T U0T L0F", "D1T D3F U1F R1T", "R0T L1T L2F U2T", "U3T D0F L1F U1T"]


def refusal(rows, starters=()):
    with pytest.raises(Refusal) as refused:
        GAME.classic.board({"rows": rows, "starters": starters})
    assert refused.value.message.words("zh") != str(refused.value)
    return str(refused.value)


def test_a_board_gives_its_rows_back():
    assert GAME.classic.parse(ROWS).rows() == ROWS


def test_a_fault_is_named_with_its_place():
    assert "from 4 to 8 rows, and this one has 3" in refusal(ROWS[:3])
    assert "this one has 9" in refusal(["U0T " * 9] * 9)
    assert "Row 2 has 3 statements" in refusal([ROWS[0], "D1T D3F U1F", *ROWS[2:]])
    assert "no starters" in refusal(ROWS, [[0, 0]])


@pytest.mark.parametrize("word", ["X1T", "R4T", "R1", "R1X", "R-1T", "R１T"])
def test_a_word_that_is_no_statement_is_refused(word):
    assert f"“{word}” in row 4, column 2" in refusal([*ROWS[:3], f"U3T {word} L1F U1T"])


def test_the_dressing_has_each_rays_length_and_each_claim_as_a_count_of_true_cells():
    assert GAME.classic.dressing(GAME.classic.parse(ROWS)) == {
        "groups": [],
        "groupKinds": [],
        "reach": "3203" + "2210" + "3122" + "3023",
        "trues": "1x03" + "1x0x" + "0102" + "3011",
    }


@pytest.mark.parametrize("solution", [["TTTT"] * 3, ["TTTT"] * 3 + ["TTT"], ["TXTT"] * 4, [1, 2, 3, 4]])
def test_a_solution_of_the_wrong_form_is_refused(solution):
    with pytest.raises(Refusal, match="solution"):
        api.call("hint", puzzle(4, "easy") | {"solution": solution, "cells": [0] * 16})
