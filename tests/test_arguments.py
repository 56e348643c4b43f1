import pytest

from purrplex.model.words import Refusal
from purrplex.reading.arguments import Arguments

ROWS = ["AABB", "CCBB", "CBBB", "CBDB"]


def test_a_missing_or_null_value_takes_its_default():
    args = Arguments({"size": None, "starters": 0})
    assert (args.get("size", int, 7), args.get("starters", int, 1), args.tier("easy")) == (7, 0, "easy")


def test_a_puzzle_is_read_from_its_own_fields():
    args = Arguments({"game": "cats", "rows": ROWS, "starters": [[0, 1]], "solution": [1, 3, 0, 2]})
    assert args.draft() == (ROWS, [[0, 1]], [1, 3, 0, 2])
    assert [cell for cell, value in enumerate(args.answer()) if value == 2] == [1, 7, 8, 14]


@pytest.mark.parametrize(
    ("values", "read", "key"),
    [
        ([], Arguments.rows, "refused.arguments"),
        ({}, Arguments.rows, "refused.missing"),
        ({"rows": "AABB"}, Arguments.rows, "refused.argument"),
        ({"rows": [1]}, Arguments.rows, "refused.argument"),
        ({"size": True}, lambda args: args.get("size", int), "refused.argument"),
        ({"size": "7"}, lambda args: args.get("size", int), "refused.argument"),
        ({"game": "chess"}, Arguments.game, "refused.game"),
        ({"tier": "brutal"}, lambda args: args.tier("easy"), "refused.tier-name"),
        ({"starters": [[1]]}, Arguments.starters, "refused.argument"),
        ({"starters": [[1, "2"]]}, Arguments.starters, "refused.argument"),
        ({"rows": ROWS, "cells": [0] * 15}, Arguments.cells, "refused.argument"),
        ({"rows": ROWS, "cells": [-1] * 16}, Arguments.cells, "refused.argument"),
        ({"game": "cats", "rows": ROWS, "solution": [9, 9]}, Arguments.answer, "refused.argument"),
    ],
)
def test_the_wrong_shape_is_refused(values, read, key):
    with pytest.raises(Refusal) as refused:
        read(Arguments(values))
    assert refused.value.message.key == key
