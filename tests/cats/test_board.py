import pytest

from purrplex.cats.board import Position, parse
from purrplex.cats.grid import cells_of, grid_of, mask_of
from purrplex.model.words import Refusal
from tests.cats.boards import STRIPES, UNIQUE, board, squares, stripes
from tests.cats.reference import Reference


@pytest.mark.parametrize(
    ("rows", "starters", "message"),
    [
        ([], [], "The board has 0 rows. It needs from 4 to 20."),
        (stripes(3), [], "The board has 3 rows. It needs from 4 to 20."),
        (stripes(21), [], "The board has 21 rows. It needs from 4 to 20."),
        (["AAA", "BBBB", "CCCC", "DDDD"], [], "Row 1 has 3 cells, the others 4."),
        (["AAAA", "BBBB", "CCCCC", "DDDD"], [], "Row 3 has 5 cells, the others 4."),
        (stripes(5)[:4], [], "The board is 4 cells high and 5 wide. It must be square."),
        (
            ["AAAA", "BB?B", "C1CC", "DDDD"],
            [],
            "Row 2, column 3 holds “?”. A region is a letter from A to Z.",
        ),
        (["AAAA", "BBBB", "CCCC", "CCCC"], [], "The board has 3 regions (A, B and C). At 4×4 it needs 4."),
        (
            ["AAAA", "BBBB", "CCCC", "DDDE"],
            [],
            "The board has 5 regions (A, B, C, D and E). At 4×4 it needs 4.",
        ),
        (["AAAA"] * 4, [], "The board has only one region. At 4×4 it needs 4."),
        (STRIPES, [[4, 0]], "The starter cat at row 5, column 1 is outside the 4×4 board."),
        (STRIPES, [[0, 4]], "The starter cat at row 1, column 5 is outside the 4×4 board."),
        (STRIPES, [[-1, 0]], "The starter cat at row 0, column 1 is outside the 4×4 board."),
        (STRIPES, [[1, -1]], "The starter cat at row 2, column 0 is outside the 4×4 board."),
        (STRIPES, [[1, 2], [1, 2]], "The starter cat at row 2, column 3 is given twice."),
        (STRIPES, [[2, 3], [1, 2]], "at row 2, column 3 and at row 3, column 4 touch"),
        (STRIPES, [[0, 1], [3, 1]], "at row 1, column 2 and at row 4, column 2 touch"),
        (UNIQUE, [[1, 0], [3, 1]], "at row 2, column 1 and at row 4, column 2 touch"),
    ],
)
def test_a_bad_board_is_refused_with_cause_and_place(rows, starters, message):
    with pytest.raises(Refusal) as refusal:
        parse(rows, starters)
    assert message in str(refusal.value)
    assert "{" not in refusal.value.message.words("zh")


def test_regions_are_numbered_by_letter_and_written_by_first_appearance():
    read = board("zzzz bbbb QQQQ aaaa", [[3, 2], [0, 0]])
    assert read.region_of[::4] == [3, 2, 0, 1]
    assert read.rows() == STRIPES
    assert read.starter_pairs() == [[0, 0], [3, 2]]
    assert [read.unit(number) for number in (0, 7, 9)] == [("row", 0), ("column", 3), ("region", 1)]


@pytest.mark.parametrize("rows", [UNIQUE, stripes(7), ["ABAB", "CDCD", "ABAB", "CDCD"]])
def test_units_and_attacks_are_as_the_rules_say(rows):
    read, reference, size = board(rows), Reference(rows), len(rows)
    assert [squares(unit, size) for unit in read.units] == reference.units
    assert {
        divmod(cell, size): squares(mask, size) for cell, mask in enumerate(read.attacks)
    } == reference.attacks


def test_a_position_has_what_its_cats_attack_out():
    read = board(UNIQUE, [[0, 1]])
    assert read.start() == Position(2**16 - 1 - 2, 2)
    assert read.cells(read.position(2, crosses=1 << 15)) == [1, 2, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1]


@pytest.mark.parametrize(
    ("rows", "connected"),
    [
        ("AAAB CABB CCDB CCDD", True),
        ("AAAB BCCC DDDD DDDD", False),  # neighbours in reading order only
        ("ABBB BABB CCCC DDDD", False),  # by a corner only
    ],
)
def test_regions_are_connected_through_sides(rows, connected):
    assert board(rows).is_connected() is connected


def test_steps_stop_at_the_edges():
    grid = grid_of(4)
    assert list(map(cells_of, grid.steps(mask_of([0, 15])))) == [[11], [1], [4], [14]]
    assert cells_of(grid.beside(mask_of([3, 7]))) == [2, 6, 11]
