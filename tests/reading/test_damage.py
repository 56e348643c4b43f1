"""Any board, in any layout, with one piece of damage, is that board or a refusal: never another board."""

import json
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from purrplex import games
from purrplex.cli.shelf import FOLDER
from purrplex.reading import findings, lines_in
from purrplex.reading.spelling import Found, Unreadable
from tests.reading.samples import LAYOUTS

ALPHABETS = {
    "cats": [str, lambda cell: str(ord(cell) - ord("A")), lambda cell: str(ord(cell) - ord("A") + 1)],
    "sudoku": [str, lambda cell: cell.replace(".", "0"), lambda cell: cell.replace(".", "_")],
    "truth": [str, str.lower],
}


def without(items, place):
    return items[:place] + items[place + 1 :]


def doubled(items, place):
    return items[: place + 1] + items[place:]


def in_row(change):
    return lambda table, row, column: [*table[:row], change(table[row], column), *table[row + 1 :]]


DAMAGE = {
    "none": lambda table, row, column: table,
    "row lost": lambda table, row, column: without(table, row),
    "row doubled": lambda table, row, column: doubled(table, row),
    "column lost": lambda table, row, column: [without(cells, column) for cells in table],
    "column doubled": lambda table, row, column: [doubled(cells, column) for cells in table],
    "cell lost": in_row(without),
    "cell doubled": in_row(doubled),
    "cell mistyped": in_row(lambda cells, column: [*cells[:column], "§", *cells[column + 1 :]]),
    "row cut short": in_row(lambda cells, column: cells[: max(1, column)]),
}


@cache
def library(game):
    return [json.loads(line)["rows"] for line in (FOLDER / f"{game}-daily.jsonl").read_text().splitlines()]


def regions(rows):
    """The same whatever the labels."""
    cells = "".join(rows)
    return [cells.index(cell) for cell in cells]


def spelled(rows, alphabet):
    return [[alphabet(cell) for cell in (row.split() if " " in row else row)] for row in rows]


def results(game, text):
    return [found for found in findings(game, lines_in(text)) if isinstance(found, Found | Unreadable)]


def is_board(game, result, rows):
    same = regions if game == "cats" else list
    return isinstance(result, Found) and same(result.reading.rows) == same(rows)


@st.composite
def cases(draw):
    game = draw(st.sampled_from(games.NAMES))
    rows, alphabet = draw(st.sampled_from(library(game))), draw(st.sampled_from(ALPHABETS[game]))
    layout, damage = draw(st.sampled_from(list(LAYOUTS))), draw(st.sampled_from(list(DAMAGE)))
    place = st.integers(0, len(rows) - 1)
    table = DAMAGE[damage](spelled(rows, alphabet), draw(place), draw(place))
    return game, rows, damage, LAYOUTS[layout](table)


@settings(max_examples=1000)
@given(cases())
def test_one_piece_of_damage_gives_the_board_or_a_refusal_at_its_line(case):
    game, rows, damage, text = case
    found = results(game, text)
    if damage == "none" or any(isinstance(result, Found) for result in found):
        assert len(found) == 1
        assert is_board(game, found[0], rows)
    else:
        assert 1 <= found[0].line <= len(text.splitlines())


@given(st.data(), st.sampled_from(games.NAMES), st.sampled_from(["spaces", "commas", "markdown"]))
def test_a_damaged_board_between_two_others_is_one_result(data, game, layout):
    rows = data.draw(st.sampled_from(library(game)))
    place, table = st.integers(0, len(rows) - 1), spelled(rows, str)
    damaged = DAMAGE[data.draw(st.sampled_from(list(DAMAGE)))](table, data.draw(place), data.draw(place))
    first, _, last = results(game, "\n\n".join(map(LAYOUTS[layout], (table, damaged, table))))
    assert is_board(game, first, rows)
    assert is_board(game, last, rows)
