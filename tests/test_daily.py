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
    assert [puzzle["tier"] for puzzle in week] == [tier for _, tier in CATS.week]
    assert week[0]["date"] == "2030-01-07"
    assert all("what-if" not in api.call("verify", puzzle)["rules"] for puzzle in week)


def test_a_tier_that_runs_out_of_attempts_widens_to_its_neighbour():
    def draft(request, stream):
        return job(None)() if request.tier == "hard" else CATS.classic.generator.draft(request, stream)

    assert (
        finish(daily(CATS._replace(classic=altered("cats", draft=draft)), MONDAY + timedelta(4)))["tier"]
        == "medium"
    )


def test_a_cats_daily_never_widens_to_the_tier_that_may_need_a_trial():
    assert all("expert" not in schedule(CATS, MONDAY + timedelta(day))[1] for day in range(7))


@pytest.mark.parametrize("text", ["2027-02-30", "today", ""])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(Refusal, match="is not a date"):
        api.call("daily", {"game": "cats", "date": text})
