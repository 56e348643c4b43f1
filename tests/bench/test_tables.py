"""The benchmark's arithmetic. Its timings are not tested."""

from tests.bench.generation import qqwing_waits
from tests.bench.tables import limits, spread, table

TIMES = list(range(100, 0, -1))


def test_a_spread_is_the_median_and_a_p95_that_was_seen():
    assert spread([*TIMES, 50]) == "50 / 95"
    assert spread([0.26, 2000, 3]) == "3.0 / 2,000"


def test_each_figure_is_held_to_its_own_limit():
    assert spread(TIMES, (51, 95, 100)).endswith("95 / 100")
    assert all(spread(TIMES, target).endswith("✗") for target in [(50,), (None, 94), (None, None, 99)])


def test_the_wait_for_a_grade_includes_the_puzzles_thrown_away():
    assert qqwing_waits([(1, "easy"), (2, "expert"), (4, "expert"), (8, "easy")], "expert") == [3, 4]


def test_a_table_is_markdown():
    drawn = table("Hints", ["kind", "target"], [["direct", limits((None, 30))]])
    assert drawn == "### Hints\n\n| kind | target |\n| --- | ---: |\n| direct | – / 30 |"
