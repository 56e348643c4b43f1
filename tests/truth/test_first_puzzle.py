"""The guided first puzzle ships inside the view, so it is proved here."""

import json
from pathlib import Path

from purrplex.making.gate import admit
from purrplex.making.generating import dressed
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Draft
from purrplex.truth import game
from purrplex.truth.board import only
from purrplex.truth.solving.position import open_cells, position_of
from purrplex.truth.solving.rules import by_seen_cells, entered

FIRST = json.loads((Path(__file__).parents[2] / "web" / "games" / "truth" / "first.json").read_bytes())
PUZZLE = FIRST["puzzle"]


def test_it_is_what_the_gate_makes_of_its_board():
    admitted, _ = finish(admit(game, Draft(PUZZLE["rows"], [], PUZZLE["solution"]), {"tier": "easy"}))
    assert dressed(game, admitted) == PUZZLE


def test_each_step_of_the_guide_is_the_deduction_that_its_sentence_tells():
    board = game.parse(PUZZLE["rows"], [])
    position, told = position_of(board), []
    for cell in FIRST["steps"]:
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
