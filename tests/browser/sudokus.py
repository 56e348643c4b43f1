"""One Sudoku, some cells of it, and how to play it in a page."""

import re

from purrplex import api
from tests.browser.playing import cell, labels, plant
from tests.browser.saves import new_run, slot, slots_for
from tests.sudoku.samples import peers


def digits(rows):
    return [int(symbol) for symbol in "".join(rows).replace(".", "0")]


ROWS = "......4.. .2..53... .13..6... .97.....2 ...9.53.. ..57....1 .6...218. ....4.... ...3.89.7"
PUZZLE = api.call("examine", {"game": "sudoku", "rows": ROWS.split()})["puzzle"]
GIVEN, ANSWER = digits(PUZZLE["rows"]), digits(PUZZLE["solution"])
EMPTY = [number for number in range(81) if not GIVEN[number]]
CLUE = next(number for number in range(81) if GIVEN[number])
FIRST = EMPTY[0]
NEAR = next(number for number in EMPTY if number in peers(FIRST))
FAR = next(number for number in reversed(EMPTY) if number not in peers(FIRST))
AUTOMATIC = slot("settings:switch-autoCandidates", {"at": 1, "value": True})


def wrong_digit(number):
    """One that is not the answer, and that clashes with no clue."""
    seen = {GIVEN[other] for other in peers(number)}
    return max(set(range(1, 10)) - seen - {ANSWER[number]})


def start(page, server, filled=(), slots=None):
    move = [[number, ANSWER[number]] for number in filled]
    progress = {"moves": [move], "cursor": 1, "log": [[0, move]]} if move else {}
    return plant(page, server.url, slots_for(new_run(PUZZLE, **progress)) | (slots or {}))


def key(page, digit):
    return page.locator(".sudoku-pad button").nth(digit - 1)


def enter(page, number, *keys):
    cell(page, number).click()
    for each in keys:
        page.keyboard.press(str(each))


def note(digit):
    return f"Shift+Digit{digit}"


def spoken(page, number):
    return labels(page)[number].partition(": ")[2]


def holds(page, number):
    """What is in a cell, whichever of its notes are dimmed."""
    return re.sub(r", [\d ]+ dimmed", "", spoken(page, number))


def tool(page, name):
    return page.locator(".controls, .sudoku-modes").get_by_role("button", name=name)
