"""Each promise is broken in a copy of a shipped library."""

import pytest

from purrplex.cli.promises import campaign_faults, daily_faults, fallback_faults
from purrplex.cli.shelf import library_path, read_library


def library(kind):
    return read_library(library_path("cats", kind))


def campaign():
    """The levels, each with the least `rules` that its tips stand for."""
    return [
        level | {"rules": ["cat-row" if tip == "basics" else tip for tip in level["tips"]]}
        for level in library("campaign")
    ]


def broken(promise, entries):
    return {fault.key.removeprefix("promise.") for fault in promise("cats", entries) if fault.words("zh")}


@pytest.mark.parametrize(
    ("level", "changes", "promise"),
    [
        (7, {"level": 8}, "levels"),
        (7, {"score": 0}, "score"),
        (15, {"tier": "expert"}, "plan"),
        (230, {"band": "kitten"}, "plan"),
        (250, {"rows": ["A"] * 4}, "plan"),
        (250, {"rows": ["A"] * 12}, "plan"),
        (2, {"tips": ["basics"]}, "tips"),
        (2, {"rules": ["what-if"]}, "tips"),
    ],
)
def test_a_changed_level_breaks_its_promise(level, changes, promise):
    levels = campaign()
    levels[level - 1] |= changes
    assert broken(campaign_faults, levels) == {promise}


def test_a_campaign_needs_every_rule():
    assert broken(campaign_faults, [level | {"tips": [], "rules": []} for level in campaign()]) == {"rules"}


@pytest.mark.parametrize(
    ("promise", "entries"),
    [
        (campaign_faults, campaign),
        (daily_faults, lambda: library("daily")),
        (fallback_faults, lambda: library("fallback")),
    ],
)
def test_a_layout_may_not_come_twice(promise, entries):
    entries = entries()
    entries[-1]["fingerprint"] = entries[0]["fingerprint"]
    assert broken(promise, entries) == {"repeat"}


@pytest.mark.parametrize(
    ("changes", "promise"),
    [
        ({"date": "2027-01-02"}, "dates"),
        ({"rows": ["A"] * 6}, "schedule"),
        ({"tier": "expert"}, "schedule"),
        ({"starters": [[0, 0]]}, "schedule"),
    ],
)
def test_a_changed_daily_breaks_its_promise(changes, promise):
    first, *rest = library("daily")
    assert broken(daily_faults, [first | changes, *rest]) == {promise}


def test_four_fallbacks_are_too_few():
    assert broken(fallback_faults, library("fallback")[1:]) == set()
    assert broken(fallback_faults, library("fallback")[2:]) == {"fallbacks"}
