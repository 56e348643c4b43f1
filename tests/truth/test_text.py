import pytest
from hypothesis import given
from hypothesis import strategies as st

from purrplex.truth.board import SIZES
from purrplex.truth.game import GAME
from purrplex.truth.text import read
from tests.reading.samples import TRUTH


@pytest.mark.parametrize(
    "spelling",
    [
        {"U": "u", "D": "d", "L": "l", "R": "r", "T": "t", "F": "f"},
        {"U": "↑ ", "D": "↓ ", "L": "← ", "R": "→ "},
        {"U": "⬆️", "D": "⬇️", "L": "⬅️", "R": "➡️"},
        {"U": "^", "D": "v", "L": "<", "R": ">"},
        {"L": "<-", "R": "->"},
        {"U": "Up ", "D": "Down ", "L": "Left ", "R": "Right ", "T": " true", "F": " false", " ": ", "},
        {"U": "上", "D": "下", "L": "左", "R": "右", "T": "真", "F": "假"},
    ],
)
def test_spellings(spelling):
    assert read("\n".join(TRUTH).translate(str.maketrans(spelling))) == (TRUTH, [], [])


@st.composite
def grids(draw):
    size = draw(st.sampled_from(SIZES))
    statement = st.tuples(st.sampled_from("UDLR"), st.integers(0, size - 1).map(str), st.sampled_from("TF"))
    row = st.lists(statement.map("".join), min_size=size, max_size=size).map(" ".join)
    return draw(st.lists(row, min_size=size, max_size=size))


@given(grids())
def test_what_is_written_is_read(rows):
    assert read(GAME.classic.write({"rows": rows})) == (rows, [], [])
