import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from purrplex.model.words import Refusal
from purrplex.sudoku.board import rows_of
from purrplex.sudoku.game import GAME
from purrplex.sudoku.text import read
from tests.reading.samples import SOLVED, SUDOKU, lines, markdown, sheet

LINE = "".join(SUDOKU)
FULL = "".join(SOLVED)
EMPTY = "." * 9


def in_boxes(between, bar, rule, edge=""):
    rows = [
        edge + bar.join(between.join(row[at : at + 3]) for at in (0, 3, 6)) + edge[::-1] for row in SUDOKU
    ]
    return "\n".join([*rows[:3], rule, *rows[3:6], rule, *rows[6:]])


@pytest.mark.parametrize(
    "text",
    [
        in_boxes(" ", " | ", "------+-------+------"),
        in_boxes("", "|", "-----------"),
        in_boxes("", "!", "---!---!---"),
        in_boxes("", " ", ""),
        in_boxes(",", " | ", "---------"),
        in_boxes(" ", " ║ ", "╠═══╬═══╣", "║ "),
        in_boxes(" ", " | ", "+---+---+", "| ").replace(".", " "),
        "\n".join(["Sudoku 123", *SUDOKU]),
        "\n".join(["123456789", *SUDOKU]),
        "\n".join(f"{number} {row}" for number, row in enumerate(SUDOKU, 1)),
        f"0000183b305c {LINE}  1.2",
        f"{LINE} # easy",
        "\n".join(SUDOKU) + " 2.3",
        "[" + lines([row.replace(".", "0") for row in SUDOKU], ". ", "[", ".]") + "]",
        lines(SUDOKU, ", ", "    vec![", "],").replace(".", "0"),
        ",".join(LINE) + ",11.4",
        ",".join(LINE).replace(".", "0") + ",2.0",
        lines(SUDOKU, ",").replace(".", "-1"),
        "\n".join(f"{head} | {' '.join(row)}" for head, row in zip("ABCDEFGHJ", SUDOKU, strict=True)),
        f"{LINE};ED=7.1/1.2/1.2",
        f"Today: {' '.join(SUDOKU)} 2.3",
        f"{' '.join(LINE)} (easy)",
        f"quizzes,solutions\n{LINE},{FULL}",
        f"id,solution,puzzle\n1,{FULL},{LINE}",
        f"https://example.org/solver?bd={LINE.replace('.', '0')}",
        LINE.replace("...", "…"),
        lines(SUDOKU, "").replace(".", "-"),
        lines(SUDOKU, " ").replace(".", "*"),
        ",".join(cell.strip(".") for cell in LINE),
        lines([[cell and f"{cell}.0" for cell in row] for row in sheet(SUDOKU)], ","),
        lines([[*row[:3], "", *row[3:6], "", *row[6:]] for row in sheet(SUDOKU)], "\t"),
        json.dumps([[int(cell) if cell else None for cell in row] for row in sheet(SUDOKU)]),
        json.dumps({"solution": FULL, "mission": LINE}),
    ],
)
def test_spellings(text):
    assert read(text) == (SUDOKU, [], [])


@pytest.mark.parametrize("empty", [[], [0], [4], [8], [0, 1], [3, 8]])
@pytest.mark.parametrize(
    "spell",
    [
        lambda rows: lines(sheet(rows), ","),
        lambda rows: "Title\n\n" + lines(sheet(rows), "\t") + "\n\n",
        lambda rows: lines(sheet(rows), ";", end=";"),
        lambda rows: markdown([list("ABCDEFGHI"), *sheet(rows)]),
        lambda rows: lines(rows, "").replace(".", "_"),
        lambda rows: lines(rows, " ").replace(".", "_"),
    ],
)
def test_a_row_of_blanks_keeps_its_place(spell, empty):
    rows = [EMPTY if number in empty else row for number, row in enumerate(SUDOKU)]
    assert read(spell(rows)).rows == rows


def test_empty_margins_that_could_be_part_of_the_board_are_refused():
    with pytest.raises(Refusal, match="columns 1 to 9, or rows 1 to 9 and columns 2 to 10"):
        read(lines(sheet(f".{row[1:5]}....." for row in SUDOKU), ","))
    with pytest.raises(Refusal, match="either rows 1 to 9 and columns 1 to 9, or rows 2 to 10"):
        read(lines(sheet([EMPTY, *SUDOKU[1:], EMPTY]), ","))


@given(st.lists(st.integers(0, 9), min_size=81, max_size=81))
def test_what_is_written_is_read(digits):
    rows = rows_of(digits)
    assert read(GAME.classic.write({"rows": rows})) == (rows, [], [])
