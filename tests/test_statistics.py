import pytest

from purrplex import api, games
from purrplex.model.words import Refusal


def log(*runs, name="run", start=0, totals=None, through=0):
    """A log of (game, size, tier, seconds, hints), a minute apart."""
    fields = ("game", "size", "tier", "seconds", "hints")
    results = {
        f"{name}{n}": {"serial": n, "at": start + 60 * n, **dict(zip(fields, run, strict=True))}
        for n, run in enumerate(runs, 1)
    }
    return {"through": through, "totals": totals or {}, "results": results}


def statistics(*logs):
    return api.call("statistics", {"logs": dict(zip("abc", logs, strict=False))})


def quick_play(game, *runs):
    offer = api.call("quick_play", {"game": game, "logs": {"a": log(*runs)}})
    return offer["size"], offer["tier"]


def test_no_results_give_every_game_an_empty_table():
    assert statistics() == {"games": {name: {"solved": 0, "rows": []} for name in games.NAMES}}


def test_devices_and_totals_add_up_and_a_best_time_needs_a_run_without_hints():
    totals = {"cats/classic/7/easy": {"solved": 2, "seconds": 200, "best": 80}}
    phone = log(("cats", 7, "easy", 50, 0), ("cats", 7, "easy", 10, 1), totals=totals)
    laptop = log(("cats", 7, "easy", 90, 0), ("sudoku", 9, "hard", 400, 2), name="laptop", start=30)
    found = statistics(phone, laptop)
    row = {"size": 7, "tier": "easy", "count": 5, "best": 50, "average": 70, "recent": [50, 90, 10]}
    assert found["games"]["cats"] == {"solved": 5, "rows": [row]}
    assert found["games"]["sudoku"]["rows"][0]["best"] is None


def test_rows_go_from_small_to_large_and_from_easy_to_ungraded():
    kinds = [(5, "easy"), (5, "hard"), (5, "expert"), (5, None), (10, "easy")]
    rows = statistics(log(*[("cats", *kind, 9, 0) for kind in reversed(kinds)]))["games"]["cats"]["rows"]
    assert [(row["size"], row["tier"]) for row in rows] == kinds


def test_a_daily_counts_once_unless_it_was_assisted_or_a_log_has_it():
    day = {"at": 1, "size": 7, "tier": "easy", "seconds": 50}
    days = {"2027-01-01": day, "2027-01-02": day | {"assisted": True}, "2027-01-03": {"logged": True}}
    [row] = api.call("statistics", {"logs": {}, "days": {"cats": days}})["games"]["cats"]["rows"]
    assert (row["count"], row["best"]) == (1, 50)


def test_a_repeated_result_counts_neither_before_nor_after_compacting():
    whole = log(*[("cats", 7, "easy", 50, 0)] * 600)
    whole["results"]["run1"]["repeated"] = True
    for each in (whole, api.call("compact", {"log": whole})):
        assert statistics(each)["games"]["cats"]["solved"] == 599


def test_a_check_that_found_a_mistake_forfeits_the_best_time():
    checked = log(("sudoku", 9, "easy", 50, 0), ("sudoku", 9, "easy", 90, 0))
    checked["results"]["run1"]["checks"] = 1
    assert statistics(checked)["games"]["sudoku"]["rows"][0]["best"] == 90


def test_compacting_keeps_the_newest_500_and_changes_no_figure():
    whole = log(*[("cats", 5 + n % 2, [None, "easy", "hard"][n % 3], 20 + n, n % 5) for n in range(700)])
    short = api.call("compact", {"log": whole})
    assert short["through"] == 200
    assert short["results"] == {run: one for run, one in whole["results"].items() if one["serial"] > 200}
    assert statistics(short) == statistics(whole)
    assert api.call("compact", {"log": short}) == short


@pytest.mark.parametrize(
    "damaged",
    [
        {},
        [],
        log(("cats", 7, "brutal", 5, 0)),
        log(("cats", 7, "easy", "5", 0)),
        log(totals={"cats": [1, 1, 1]}),
    ],
)
def test_a_damaged_log_is_refused(damaged):
    with pytest.raises(Refusal, match="wrong form"):
        statistics(damaged)


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        pytest.param([], (6, "easy"), id="a newcomer"),
        pytest.param([("sudoku", 9, "expert", 9, 0)] * 2, (6, "easy"), id="another game"),
        pytest.param([("cats", 7, "easy", 30, 0)], (7, "easy"), id="one solve"),
        pytest.param([("cats", 7, "easy", 30, 0)] * 2, (8, "easy"), id="at ease: larger"),
        pytest.param([("cats", 8, "easy", 30, 0)] * 2, (8, "medium"), id="at ease: harder"),
        pytest.param([("cats", 8, "medium", 30, 1)] * 2, (8, "medium"), id="a hint"),
        pytest.param([("cats", 8, "hard", 30, 3)], (8, "medium"), id="many hints"),
        pytest.param([("cats", 9, "medium", 1500, 0)], (8, "medium"), id="very slow"),
        pytest.param([("cats", 8, "medium", 600, 0)] * 5, (9, "medium"), id="slow but steady"),
        pytest.param([("cats", 18, None, 600, 0)], (14, "expert"), id="an imported board"),
    ],
)
def test_quick_play(runs, expected):
    assert quick_play("cats", *runs) == expected


@pytest.mark.parametrize("name", games.NAMES)
def test_quick_play_climbs_to_expert_and_comes_down_again_by_served_steps(name):
    served, runs = games.variant(name).generator.served, []
    for hints, end in ((0, (min(max(served), 11), "expert")), (5, (min(served), served[min(served)][0]))):
        for _ in range(20):
            size, tier = quick_play(name, *runs)
            assert tier in served[size]
            runs.append((name, size, tier, 5, hints))
        assert (size, tier) == end


def test_skills_add_up_by_lesson_and_the_weakest_is_the_most_often_hinted():
    wins = [
        {"skills": {"basics": [4, 8000], "shared-attack": [1, 60_000]}, "hints": ["last-in-row", "rewind"]},
        {"skills": {"basics": [4, 4000]}, "hints": ["region-in-line"]},
    ]
    assert api.call("skills", {"game": "cats", "wins": wins}) == {
        "rows": [
            {"lesson": "basics", "met": 8, "seconds": 1.5, "hints": 1},
            {"lesson": "region-in-line", "met": 1, "seconds": 0, "hints": 1},
            {"lesson": "shared-attack", "met": 1, "seconds": 60, "hints": 0},
        ],
        "weakest": "region-in-line",
    }
    unhinted = [win | {"hints": []} for win in wins]
    assert api.call("skills", {"game": "cats", "wins": unhinted})["weakest"] == "shared-attack"
