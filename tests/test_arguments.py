"""What calls take: whole puzzles from anywhere, and nothing unknown or malformed."""

import json
from random import Random

import pytest

from build.site_data import catalogue, site_data
from purrplex import api, games
from purrplex.model.shapes import fields_of
from purrplex.model.words import LANGUAGES, Refusal
from tests.browser.examples import examples

ABOUT_A_PUZZLE = [name for name in api.CALLS if "puzzle" in fields_of(api.function_of(name))]
SUDOKU = {"game": "sudoku", "seed": "arguments"}
MOST_STEPS = 150
ODD_VALUES = [
    *(None, True, 0, 1, -1, 2, 5, 81, 2**31, 2**53, 10**400, 1.5, -0.5, 1e308, float("nan"), float("inf")),
    *("", " ", "x", "{0}", "\ud800", "٣", "9" * 5000, "cats", "sudoku", "classic", "expert", "9999-12-31"),
    *([], [[]], [None], [0], [""], [[0, 0]], [[0, 0, 0]], [[[0, 1]]], {}, {"": {}}, {"a": 1}),
]


def refusal(name, args):
    with pytest.raises(Refusal) as refused:
        api.call(name, args)
    return str(refused.value)


@pytest.mark.parametrize("name", api.CALLS)
def test_an_unknown_argument_is_refused_by_name(name):
    assert (
        refusal(name, examples()[name][0] | {"teir": "hard"}) == f"“{name}” takes no argument called “teir”."
    )


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("generate", {"game": None}, "“game” is missing"),
        ("generate", {"game": "chess"}, "no game called “chess”"),
        ("generate", {"size": True}, "“size” has the wrong form"),
        ("generate", {"size": "7"}, "“size” has the wrong form"),
        (
            "generate",
            {"tier": "brutal"},
            "“brutal” is not a choice for “tier”. The choices are tutorial, easy",
        ),
        ("generate", {"lang": 7}, "“lang” has the wrong form"),
        ("dress", {"rows": "AABB"}, "“rows” has the wrong form"),
        ("dress", {"starters": [[1]]}, "“starters” has the wrong form"),
        ("dress", {"starters": [[1, "2"]]}, "“starters” has the wrong form"),
        ("hint", {"cells": [0] * 15}, "“cells” has the wrong form"),
        ("hint", {"cells": [-1] * 64}, "“cells” has the value -1"),
        ("hint", {"solution": [9, 9]}, "“solution” has the wrong form"),
        ("rewind", {"moves": [[[64, 1]]]}, "“moves” names cell 64, but the cells go from 0 to 63"),
        ("rewind", {"moves": [[[-1, 1]]]}, "“moves” names cell -1"),
        ("review", {"log": [[5, [[0, 99]]]]}, "“log” has the value 99"),
        ("lesson", {"game": "sudoku", "rule": "what-if"}, "“what-if” is not a choice for “rule”"),
        ("judge", {"rule": "x-wing"}, "“x-wing” is not a choice for “rule”"),
        ("watch", {"mode": "fast"}, "The choices are deductions and search"),
    ],
)
def test_a_malformed_argument_is_refused_by_name(name, change, words):
    assert words in refusal(name, examples()[name][0] | change)


def test_a_null_takes_the_default():
    assert api.call("generate", SUDOKU | {"size": None, "variant": None}) == api.call("generate", SUDOKU)


def test_an_ability_that_a_game_lacks_is_refused():
    truth = api.call("generate", {"game": "truth", "seed": "arguments"})
    assert "has no starters" in refusal("generate", {"game": "truth", "starters": 1})
    assert "has no starters" in refusal("head_start", truth)
    assert "has no starters" in refusal("solve", truth | {"starters": [[0, 0]]})
    assert "has no colours" in refusal("share", truth | {"colours": [1]})
    assert "cannot be made unique" in refusal("make_unique", truth)
    assert "not read from pictures" in refusal(
        "read_picture", examples()["read_picture"][0] | {"game": "truth"}
    )
    assert "by “figure”" in refusal("generate", {"game": "truth", "figure": "heart"})


def test_a_puzzle_from_anywhere_is_a_valid_argument():
    made = examples()["share"]
    shipped = [piece for name, piece in site_data().items() if "fingerprints" not in name]
    puzzles = [
        *made,
        api.call("generate", {"game": "cats", "size": 4, "tier": "expert"}),
        *(api.call("solve", puzzle) for puzzle in made),
        api.call("solve", examples()["make_unique"][0] | {"game": "cats"}),
        api.call("dress", {"game": "cats", "rows": (split := ["ABAB", "CDCD"] * 2)})
        | {"game": "cats", "rows": split},
        *(api.call("read_text", args)["boards"][0] for args in examples()["read_text"]),
        api.call("read_picture", examples()["read_picture"][0]),
        *(next(iter(piece.values() if isinstance(piece, dict) else piece)) for piece in shipped),
        catalogue()["firstLevel"] | {"first": True},
    ]
    for puzzle in json.loads(json.dumps(puzzles)):
        assert api.call("share", puzzle)["code"].startswith(puzzle["game"])


@pytest.mark.parametrize("name", ABOUT_A_PUZZLE)
def test_every_call_about_a_puzzle_takes_a_whole_one(name):
    args = examples()[name][0]
    whole = {"game": games.NAMES[0], "level": 3, "band": "kitten", "tips": [], "date": "2027-01-01", **args}
    assert api.call(name, whole) is not None


def spoiled(value, draw):
    """The value with one part, at any depth, dropped, doubled, nudged or replaced."""
    if isinstance(value, list | dict) and value and draw.random() < 0.75:
        copy = value.copy()
        place = draw.choice([*value] if isinstance(value, dict) else range(len(value)))
        if draw.random() < 0.15:
            del copy[place]
        else:
            copy[place] = spoiled(value[place], draw)
        return copy
    if draw.random() < 0.5:
        if isinstance(value, int):
            return value + draw.choice((-2, -1, 1, 2, 16))
        if isinstance(value, str | list) and value:
            place = draw.randrange(len(value))
            return value[:place] + draw.choice((value[:0], value[:1], value[-1:])) + value[place + 1 :]
    return draw.choice(ODD_VALUES)


@pytest.mark.parametrize("name", api.CALLS)
@pytest.mark.parametrize("rounds", [120, pytest.param(3000, marks=pytest.mark.release)])
def test_no_argument_causes_a_traceback(name, rounds):
    draw, refused = Random(name), 0
    unused = ("groups", "groupKinds", "reach", "trues")
    for _ in range(rounds):
        args = {key: value for key, value in draw.choice(examples()[name]).items() if key not in unused}
        target = draw.choice([*args, *fields_of(api.function_of(name)), "variant", "starters", "lang"])
        args[target] = spoiled(args.get(target), draw)
        payload = args.pop("bytes") if isinstance(args.get("bytes"), bytes) else None
        task = api.Task(name, json.dumps({"lang": draw.choice(LANGUAGES)} | args), payload)
        # What is still running after this many steps is sound but long, such as a booklet of 81 puzzles.
        replies = (json.loads(task.advance(0)) for _ in range(MOST_STEPS))
        refused += "error" in next((reply for reply in replies if reply.keys() - {"progress"}), {})
    assert refused


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("rounds", [15, pytest.param(400, marks=pytest.mark.release)])
def test_a_well_formed_but_false_solution_causes_no_traceback(game, rounds):
    """The player has entered part of it, so the position may be a dead end that shows no mistake."""
    draw, variant = Random(game), games.variant(game)
    puzzle, other = (api.call("generate", {"game": game, "tier": "hard", "seed": seed}) for seed in "ab")
    board = variant.board(puzzle)
    for _ in range(rounds):
        solution = [
            row if draw.random() < 0.7 else false
            for row, false in zip(puzzle["solution"], other["solution"], strict=True)
        ]
        false, cells = puzzle | {"solution": solution}, variant.opening(board)
        marks = draw.sample([*enumerate(variant.answer(board, solution))], draw.randrange(len(cells)))
        for cell, value in marks:
            cells[cell] = value
        rule = draw.choice([*variant.course().RANKS])
        log = [[1000 * number, [mark]] for number, mark in enumerate(marks)]
        hint = api.call("hint", false | {"cells": cells})
        assert hint is None or hint["move"]
        assert api.call(
            "judge", false | {"cells": cells, "rule": rule, "chosen": [draw.randrange(len(cells))]}
        )["text"]
        assert "leaps" in api.call("review", false | {"log": log})
