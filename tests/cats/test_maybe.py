"""A "maybe" dot claims nothing, so every call reads it as an empty cell."""

import pytest

from purrplex.api import call
from tests.cats.positions import cats_of, hinted_game, of_tier

MAYBE = 3


def dotted(cells):
    return [value or MAYBE for value in cells]


@pytest.fixture
def puzzle():
    return of_tier("expert", 1)[0]


def test_dots_change_no_hint(puzzle):
    for cells, hint in hinted_game(puzzle):
        assert call("hint", {**puzzle, "cells": dotted(cells)}) == hint


def test_a_dot_is_no_mistake_to_rewind_and_mends_one(puzzle):
    cat = cats_of(puzzle)[0]
    moves = [[[cat + 7, MAYBE]], [[cat, 1]], [[cat, MAYBE]], [[cat + 7, 2]]]
    assert call("rewind", {**puzzle, "moves": moves}) == {"cursor": 3, "right": []}


def test_dots_change_no_review(puzzle):
    log = [[5000 * number, hint["move"]] for number, (_, hint) in enumerate(hinted_game(puzzle), 1)]
    dots = [[cell, [[cell, MAYBE]]] for cell in range(49)]
    assert call("review", {**puzzle, "log": dots + log}) == call("review", {**puzzle, "log": log})


@pytest.mark.parametrize("rule", ["cat-row", "last-in-row", "shared-attack", "what-if"])
def test_dots_change_no_judgement(rule):
    made = call("lesson", {"rule": rule, "seed": "example"})
    asked = {"rows": made["puzzle"]["rows"], "rule": rule, "chosen": [*dict(made["hint"]["move"])]}
    judged = call("judge", {**asked, "cells": dotted(made["cells"])})
    assert judged["verdict"] == "right" and judged == call("judge", {**asked, "cells": made["cells"]})
