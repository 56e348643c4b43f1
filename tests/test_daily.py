from datetime import date, timedelta

import pytest

from purrplex import api, games
from purrplex.making.daily import daily, schedule
from purrplex.model.jobs import finish
from purrplex.model.words import Refusal
from tests.stand_ins import altered, job

CATS = games.load("cats")
MONDAY = date(2030, 1, 7)


def test_a_week_beyond_the_library_has_its_sizes_and_needs_no_trial():
    week = [api.call("daily", {"game": "cats", "date": str(MONDAY + timedelta(day))}) for day in range(7)]
    assert [len(puzzle["rows"]) for puzzle in week] == [7, 7, 8, 8, 9, 9, 8]
    assert [puzzle["tier"] for puzzle in week] == [tier for _, tier in CATS.WEEK]
    assert week[0]["date"] == "2030-01-07"
    assert all("what-if" not in api.call("verify", puzzle)["rules"] for puzzle in week)


def test_a_tier_that_runs_out_of_attempts_widens_to_its_neighbour():
    def draft(request, stream):
        return job(None)() if request.tier == "hard" else CATS.draft(request, stream)

    assert finish(daily(altered("cats", draft=draft), MONDAY + timedelta(4)))["tier"] == "medium"


def test_a_cats_daily_never_widens_to_the_tier_that_may_need_a_trial():
    assert all("expert" not in schedule(CATS, MONDAY + timedelta(day))[1] for day in range(7))


@pytest.mark.parametrize("text", ["2027-02-30", "today", ""])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(Refusal, match="is not a date"):
        api.call("daily", {"game": "cats", "date": text})


def streaks(today, on_time, late=(), helped=()):
    """Days of March 2027."""
    days = {f"2027-03-{day:02}": [60, 5 * (day in helped), 1, int(day in helped)] for day in on_time}
    days |= {f"2027-03-{day:02}": [60, 0, 0, 0] for day in late}
    found = api.call("streaks", {"days": days, "today": f"2027-03-{today:02}"})
    return found["current"], found["best"], int(found["until"][-2:])


@pytest.mark.parametrize(
    ("today", "on_time", "expected"),
    [
        pytest.param(10, [], (0, 0, 10), id="never played"),
        pytest.param(10, [10, 8, 9], (3, 3, 11), id="solved today"),
        pytest.param(10, [8, 9], (2, 2, 10), id="today is still open"),
        pytest.param(10, [7, 8], (0, 2, 10), id="a missed day"),
        pytest.param(10, [1, 2, 3, 4, 9, 10], (2, 4, 11), id="a gap"),
        pytest.param(10, [9, 10, 11], (3, 3, 12), id="a flight west"),
        pytest.param(10, [12], (1, 1, 13), id="from UTC+14 to UTC-12"),
        pytest.param(10, [9, 10, 25], (2, 2, 11), id="a clock that was ahead"),
        pytest.param(10, [25], (0, 1, 10), id="only a far date"),
    ],
)
def test_streaks(today, on_time, expected):
    assert streaks(today, on_time) == expected


def test_a_day_from_the_calendar_does_not_fill_a_gap():
    assert streaks(10, [7, 8, 10], late=[9]) == (1, 2, 11)


def test_help_never_breaks_a_streak():
    assert streaks(10, [8, 9, 10], helped=[9]) == (3, 3, 11)


def test_a_streak_runs_through_ten_years_of_leap_days_and_clock_changes():
    days = {str(date(2027, 1, 1) + timedelta(day)): [1, 0, 1, 0] for day in range(3653)}
    found = api.call("streaks", {"days": days, "today": "2036-12-31"})
    assert found == {"current": 3653, "best": 3653, "until": "2037-01-01"}


@pytest.mark.parametrize("days", [{"2027-03-01": [1]}, {"2027-03-01": 5}, {"March": [1, 0, 1, 0]}])
def test_damaged_days_are_refused(days):
    with pytest.raises(Refusal):
        api.call("streaks", {"days": days, "today": "2027-03-01"})
