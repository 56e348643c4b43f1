"""The truth grid's campaign, and the fixed script that guides its first level."""

import json
from pathlib import Path

from purrplex import api
from purrplex.cli.shelf import library_path, read_library
from purrplex.truth.board import only, parse
from purrplex.truth.solving.position import open_cells, position_of
from purrplex.truth.solving.rules import COMPARE, RANKS, by_seen_cells, entered

SCRIPT = json.loads((Path(__file__).parents[2] / "web" / "games" / "truth" / "script.json").read_bytes())
LEVELS = read_library(library_path("truth", "campaign"))
PUZZLE = LEVELS[0]


def test_the_guide_is_for_level_one_of_sixty():
    assert (SCRIPT["rows"], len(LEVELS)) == (PUZZLE["rows"], 60)


def test_each_rule_comes_in_on_the_smallest_board_with_nothing_harder_and_is_then_practised():
    lessons = [at for at, level in enumerate(LEVELS) if level["tips"]][1:]
    assert len(lessons) == 6
    for at in lessons:
        (rule,) = LEVELS[at]["tips"]
        for level in LEVELS[at : at + 3]:
            needed = {step["rule"] for step in api.call("solve", level)["steps"]}
            assert rule in needed and len(level["rows"]) == 4
            assert all(RANKS[other] <= COMPARE for other in needed - {rule})


def test_each_step_of_the_guide_is_the_deduction_that_its_sentence_tells():
    board = parse(PUZZLE["rows"])
    position, told = position_of(board), []
    for cell in SCRIPT["steps"]:
        (hit,) = by_seen_cells(board, position, only(cell))
        told.append((hit.rule, hit.value, (board.rays[cell] & open_cells(board, position)).bit_count()))
        position = entered(board, position, [hit])
    assert told == [
        ("too-short", False, 1),
        ("holds", True, 0),
        ("no-cells", True, 0),
        ("holds", True, 0),
        ("fails", False, 2),
    ]
