"""Puzzles, and games played on them by following hints."""

import json
from functools import cache
from pathlib import Path

from purrplex.api import call

LIBRARIES = Path(__file__).parents[2] / "libraries"

# Experts that each break one limit on the trials of their hints.
TOO_LONG = {
    "game": "cats",
    "rows": ["AAAAAAA", "AAABBBB", "AACBBDD", "AECCBDD", "EEECBDD", "FFECCCG", "FFEGGGG"],
    "solution": [2, 4, 6, 1, 3, 0, 5],
}
FRUITLESS = {
    "game": "cats",
    "rows": ["AAAABBB", "CBBBBDB", "CBEBDDB", "BBEBDFB", "EBEBDFB", "EEEGGFB", "EEGGGFF"],
    "solution": [1, 6, 0, 4, 2, 5, 3],
}
TOO_MANY = {
    "game": "cats",
    "rows": [
        "AAABBBCCAD",
        "AAAEBACCAD",
        "AAAEAAAAAD",
        "AAEEAAAFAD",
        "AAAAAAAFAA",
        "AAGGGHHFFA",
        "AIIGIIHFJJ",
        "IIIIIIHFJJ",
        "IJJJJIIFJJ",
        "IIIJJJJJJJ",
    ],
    "solution": [5, 7, 9, 2, 0, 8, 3, 6, 4, 1],
}
GRINDS = [TOO_LONG, FRUITLESS, TOO_MANY]


@cache
def shipped(library):
    return [json.loads(line) for line in (LIBRARIES / f"cats-{library}.jsonl").read_text().splitlines()]


@cache
def _generated(tier, seed):
    return call("generate", {"game": "cats", "size": 7, "tier": tier, "seed": seed})


def of_tier(tier, count):
    return [_generated(tier, seed) for seed in range(count)]


def cats_of(puzzle):
    return [row * len(puzzle["rows"]) + column for row, column in enumerate(puzzle["solution"])]


def opening(puzzle):
    size = len(puzzle["rows"])
    starters = {row * size + column for row, column in puzzle.get("starters", [])}
    return [2 if cell in starters else 0 for cell in range(size * size)]


def hinted_game(puzzle, lang="en"):
    """Each board on the way to the win, with the hint that was followed from it."""
    cells = opening(puzzle)
    while hint := call("hint", {**puzzle, "cells": cells, "lang": lang}):
        yield list(cells), hint
        assert all(cells[cell] != value for cell, value in hint["move"]) and hint["move"]
        for cell, value in hint["move"]:
            cells[cell] = value


def attacks(rows, cat, cell):
    (row, column), (row2, column2) = divmod(cat, len(rows)), divmod(cell, len(rows))
    touching = abs(row - row2) <= 1 and abs(column - column2) <= 1
    return cat != cell and (
        row == row2 or column == column2 or touching or rows[row][column] == rows[row2][column2]
    )


def open_cells(rows, cells):
    cats = [cell for cell, value in enumerate(cells) if value == 2]
    return {
        cell
        for cell, value in enumerate(cells)
        if not value and not any(attacks(rows, cat, cell) for cat in cats)
    }


def check_frames(rows, cells, frames):
    """Play frames out as a reader would, holding each to what is drawn by then. Returns what is drawn."""
    cells, left = list(cells), open_cells(rows, cells)
    for frame in frames:
        areas = [set(area) for area in frame["areas"]]
        cats = [cell for cell, value in frame["marks"] if value == 2]
        crosses = {cell for cell, value in frame["marks"] if value == 1}
        evidence = set(frame["evidence"])
        assert crosses <= left
        if frame["text"].startswith("What if"):
            assert len(cats) <= 1
        elif cats:
            assert areas[0] & left == set(cats)
        elif not crosses:
            assert not areas[0] & left and not any(cells[cell] == 2 for cell in areas[0])
        elif len(areas) == 1:
            assert evidence == areas[0] & left
            assert all(attacks(rows, cat, cell) for cat in evidence for cell in crosses)
        else:
            held, room = (set().union(*half) for half in (areas[: len(areas) // 2], areas[len(areas) // 2 :]))
            assert evidence == held & left and evidence <= room and crosses <= room - held
        assert all(attacks(rows, cat, cell) for cat in cats for cell in crosses)
        for cell, value in frame["marks"]:
            cells[cell] = value
            left.discard(cell)
    return cells
