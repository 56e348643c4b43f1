from functools import cache

import pytest

from purrplex.api import call
from purrplex.cats.board import Position
from purrplex.cats.game import GAME
from purrplex.cats.grid import cells_of
from purrplex.cats.solving.rules import RULES, direct_hits
from purrplex.cats.teaching.positions import holding
from purrplex.model.words import Refusal
from tests.cats.positions import cats_of, check_frames

SEEDS = ("example", "one", "two")


@cache
def lesson(rule, seed):
    return call("lesson", {"rule": rule, "seed": seed})


def judged(rule, seed, chosen):
    made = lesson(rule, seed)
    return call(
        "judge", {"rows": made["puzzle"]["rows"], "cells": made["cells"], "rule": rule, "chosen": chosen}
    )


def next_hits(made):
    position = Position(holding(made["cells"], 0), holding(made["cells"], 2))
    return direct_hits(GAME.classic.parse(made["puzzle"]["rows"], []), position)


@pytest.mark.parametrize("rule", RULES)
def test_the_rule_is_the_next_step_on_a_sound_position_of_a_unique_puzzle(rule):
    for seed in SEEDS:
        made = lesson(rule, seed)
        puzzle, cells, hint = made["puzzle"], made["cells"], made["hint"]
        assert call("solve", puzzle)["solution"] == puzzle["solution"]
        assert all(
            value == 1 + (cell in cats_of(puzzle))
            for cell, value in [*enumerate(cells), *hint["move"]]
            if value
        )
        assert hint["rule"] == rule
        simplest = {hit.rule for hit in next_hits(made)} or {"what-if"}
        if rule.startswith("cat-"):
            assert rule in simplest
        else:
            assert simplest == {rule}
            check_frames(puzzle["rows"], cells, hint["frames"])
    assert len({lesson(rule, seed)["puzzle"]["fingerprint"] for seed in SEEDS}) > 1


@pytest.mark.parametrize("rule", RULES)
def test_the_lessons_own_answer_is_right_and_a_cell_the_rule_cannot_touch_is_wrong(rule):
    made = lesson(rule, "one")
    answer = [cell for cell, _ in made["hint"]["move"]]
    assert judged(rule, "one", answer)["verdict"] == "right"
    places_cat = rule.startswith("last-")
    cells = enumerate(made["cells"])
    stray = next(
        cell for cell, value in cells if value != 1 and (cell in cats_of(made["puzzle"])) != places_cat
    )
    judgement = judged(rule, "one", [*answer, stray])
    assert (judgement["verdict"], judgement["strays"], judgement["hint"]) == ("wrong", [stray], None)


def test_every_use_of_the_rule_is_accepted_and_explained_as_the_player_found_it():
    seeds = [str(seed) for seed in range(15)]
    several = [seed for seed in seeds if len(next_hits(lesson("shared-attack", seed))) > 1]
    assert several
    for seed in several:
        for hit in next_hits(lesson("shared-attack", seed)):
            judgement = judged("shared-attack", seed, cells_of(hit.cleared))
            assert judgement["verdict"] == "right"
            assert [cell for cell, _ in judgement["hint"]["move"]] == cells_of(hit.cleared)


def test_half_an_answer_is_told_how_much_is_missing():
    *chosen, _, _ = (cell for cell, _ in lesson("cat-row", "one")["hint"]["move"])
    judgement = judged("cat-row", "one", chosen)
    assert judgement["verdict"] == "partly" and "2 more cells" in judgement["text"]


def test_a_seed_always_gives_the_same_position():
    assert call("lesson", {"rule": "region-in-line", "seed": "one"}) == lesson("region-in-line", "one")


def test_an_unknown_rule_and_a_choice_off_the_board_are_refused():
    with pytest.raises(Refusal, match="rule"):
        call("lesson", {"rule": "guess", "seed": "one"})
    for chosen in ([], [-1], [400]):
        with pytest.raises(Refusal, match="chosen"):
            judged("cat-row", "one", chosen)
