import json
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from purrplex import api
from purrplex.cats.text import read, write
from purrplex.model.words import Refusal
from tests.reading.samples import CATS, LAYOUTS, lines

BOARD = "\n".join(CATS)
MOVES = [(2, 2), (6, 2), (7, 1)]
GRID = ["..Q...", "Qx....", *["......"] * 4]


def test_every_public_spelling_is_one_board(corpus):
    files = sorted((corpus / "spellings").iterdir())
    readings = {file.name: read(file.read_bytes().decode()) for file in files}
    assert len(readings) == 21
    assert {" ".join(reading.rows) for reading in readings.values()} == {
        "ABBBBB AACCDD ACCDDD CCCCDD CCCEED EEEEFF"
    }
    assert readings["with-placed-cats.txt"].marks == [(2, 2), (6, 2)]


@pytest.mark.parametrize("kind", ["starbattle", "starbattle_play", "starbattle/v:"])
def test_a_real_puzz_link_address(kind):
    rows = read(f"puzz.link/p?{kind}/6/6/1/2u9gn9c9jpmk").rows
    assert api.call("solve", {"game": "cats", "rows": rows})["solution"] == [1, 4, 2, 0, 5, 3]


@pytest.mark.parametrize(
    "title", ["Queens", "PUZZLE", "Monday", "Level1", "6x6", "6 6", "FACADE\n", "[draft", "# 1"]
)
def test_a_title_is_no_row(title):
    assert read(f"{title}\n{BOARD}\nsolved") == (CATS, [], [])


@pytest.mark.parametrize("between", ["", " ", ",", " | "])
@pytest.mark.parametrize(
    ("cat", "cross"), [("{}*", "{}×"), ("[{}]", "{}✕"), ("({})", "{}❌"), ("{}👑", "{}×")]
)
def test_cats_beside_their_labels(between, cat, cross):
    table = [list(row) for row in CATS]
    table[0][2], table[1][0], table[1][1] = cat.format("B"), cat.format("A"), cross.format("C")
    assert read(lines(table, between)) == (CATS, [], MOVES)


def test_cats_as_letters_after_their_labels():
    table = [list(row) for row in CATS]
    table[0][2], table[1][0], table[1][1] = "BQ", "Aq", "Cx"
    assert read(lines(table, ",")) == (CATS, [], MOVES)


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n\nMy cats:\n"])
@pytest.mark.parametrize(
    "grid",
    [
        "\n".join(GRID),
        "".join(GRID),
        lines(GRID, " ").replace("Q", "*"),
        lines(GRID, "").replace("Q", "🐱").replace(".", "⬜"),
        lines(GRID, ",").replace(".", ""),
        lines(GRID, "").replace(".", "-"),
        lines(GRID, " ").replace(".", "0").replace("Q", "1"),
        "\n".join(["AA#BBB", "#xCBDB", *CATS[2:]]),
    ],
)
def test_cats_in_a_second_grid(gap, grid):
    assert read(BOARD + gap + grid) == (CATS, [], MOVES)


@pytest.mark.parametrize(
    "text",
    [
        lines(CATS, "-"),
        lines(CATS, "、"),
        ".".join(CATS),
        lines([[f"rgb({ord(letter)}, 0, 9)" for letter in row] for row in CATS], " "),
        f"id,size,board\n7,6,{''.join(CATS)}",
        f'id,size,board\n7,6,"{" ".join(CATS)}"',
        json.dumps({"regions": list("ABCDEF"), "board": [["."] * 6] * 6, "colours": CATS}),
    ],
)
def test_more_spellings(text):
    assert read(text) == (CATS, [], [])


def test_an_answer_grid_is_not_taken_for_moves():
    assert read("\n".join([*CATS, "", "Solution:", *GRID])) == (CATS, [], [])


@pytest.mark.parametrize("queens", [[[0, 2], [1, 0]], [{"row": 0, "col": 2}, {"row": 1, "col": 0}]])
def test_cats_in_json_are_moves_and_starters_are_given(queens):
    text = json.dumps({"regions": CATS, "queens": queens, "starters": [[5, 5]], "solution": [[0, 0]]})
    assert read(text) == (CATS, [[5, 5]], MOVES[:2])


def test_places_below_the_board():
    assert read(f"{BOARD}\nStarters: row 6, column 6\ncats: r1c3 R2C1") == (CATS, [[5, 5]], MOVES[:2])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"FACADE\n{BOARD}", "7 rows of 6 cells"),
        (BOARD.replace("ECC", "EGC"), "7 regions, but 6×6 needs 6. The rarest is “G”, at row 4, column 2"),
        (BOARD.replace("F", "E"), "5 regions"),
        (BOARD.replace("ECC", "E.C"), "Row 4, column 2 has no region"),
        (lines(CATS, ",").replace("E,C,C", "E,,C"), "Row 4, column 2 has no region"),
        ("A#BB\nAAB#\n#CBB\nCC#B", "“#” at row 1, column 2 looks like a cat"),
        (f"{BOARD}\nstarters: (0, 2)", "Line 7: Write each cat"),
        (f"starters: r1c3\n{BOARD}", "Line 1: This line belongs directly below"),
        (f"{BOARD}\ncats: r7c1", "Line 7: Write each cat"),
        ("\n".join([*CATS, "", *GRID[:5]]), "Line 8: There are 5 rows of 6"),
        ("puzz.link/p?starbattle/6/6/4/2u9gn9c9jpmk", "4 stars"),
        ("puzz.link/p?starbattle/6/6/1/2u9gn9c9jp", "cut short"),
        ("puzz.link/p?starbattle/99/99/1/2u9", "larger than 20×20"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


@st.composite
def layouts(draw):
    """Any regions at all, split ones included."""
    size = draw(st.integers(4, 20))
    random = draw(st.randoms(use_true_random=True))
    cells = [*ascii_uppercase[:size], *random.choices(ascii_uppercase[:size], k=size * size - size)]
    random.shuffle(cells)
    return ["".join(cells[start : start + size]) for start in range(0, size * size, size)]


@given(layouts(), st.lists(st.lists(st.integers(0, 3), min_size=2, max_size=2), max_size=1))
def test_what_is_written_is_read(rows, starters):
    assert read(write(rows, starters)) == (rows, starters, [])


@given(layouts(), st.sampled_from(["spaces", "sheet", "markdown", "python", "counted columns", "boxed"]))
def test_any_size_in_other_layouts(rows, layout):
    assert read(LAYOUTS[layout]([list(row) for row in rows])).rows == rows
