import pytest

from purrplex.cats.making.checks import CHECKS
from tests.cats.boards import puzzle, stripes

TWO_ONES = ["ABCCCCC", "CCCCCCC", "DDDDDDD", "DDDDDDD", "EEEEEEE", "FFFFFFF", "GGGGGGG"]
ONE_HUGE = ["AABBCCD", "EEFFGGD", *["GGGGGGG"] * 5]


@pytest.mark.parametrize("name", CHECKS)
def test_a_generated_puzzle_passes(name):
    assert CHECKS[name](puzzle(7, "hard")) is CHECKS[name](puzzle(8, "easy", starters=1)) is True


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("brute force", {"solution": [0, 2, 4, 6, 1, 3, 5]}),
        ("brute force", {"rows": stripes(7)}),
        ("logic trace", {"solution": [0, 2, 4, 6, 1, 3, 5]}),
        ("logic trace", {"rows": stripes(7)}),
        ("shape", {"rows": TWO_ONES}),
        ("shape", {"rows": ONE_HUGE}),
    ],
)
def test_each_check_can_fail(name, change):
    assert CHECKS[name](puzzle(7, "hard") | change) is False


def test_brute_force_stops_at_nine():
    assert CHECKS["brute force"](puzzle(10, "easy")) is None
