"""A player's level 134 from when it had another board, in the storage format of that time."""

from playwright.sync_api import expect

from purrplex import api
from tests.browser.driving import engine_ready
from tests.browser.playing import expect_title, open_menu, plant, win_cats
from tests.browser.saves import current_run, new_run, records, slots_for
from tests.cats.positions import shipped

LEVEL = 134
OLD_BOARD = {
    "game": "cats",
    "rows": ["AABBCCCC", "ADBBBCEC", "ADDFBBEC", "AFFFEEEC", "AAAEEEEC", "GGCCCCCC", "GGCGGGGG", "GGGGGGHH"],
    "solution": [0, 4, 1, 3, 6, 2, 5, 7],
}


def test_a_solved_level_stays_solved_with_its_time(page, early):
    plant(page, early, {"records": {"levels": {LEVEL: 95}, "days": {}, "logs": {}, "tips": []}})
    open_menu(page, "Campaign")
    tile = page.locator(".level", has_text=str(LEVEL))
    expect(tile).to_contain_text("1:35")
    tile.click()
    expect_title(page, f"Level {LEVEL}")
    expect(page.locator(".win h2")).to_have_text("Solved in 1:35")
    assert current_run(page)["puzzle"]["rows"] == shipped("campaign")[LEVEL - 1]["rows"] != OLD_BOARD["rows"]


def test_a_run_begun_on_the_old_board_is_finished_there_and_counts(page, url):
    graded = api.call("solve", OLD_BOARD)
    puzzle = OLD_BOARD | {name: graded[name] for name in ("tier", "score", "fingerprint")}
    puzzle |= api.call("prove", puzzle)
    begun = {"moves": [[[1, 1]]], "cursor": 1, "log": [[0, [[1, 1]]]]}
    engine_ready(plant(page, url, slots_for(new_run(puzzle, "campaign", level=LEVEL, **begun))))
    expect_title(page, f"Level {LEVEL}")
    assert current_run(page)["puzzle"]["rows"] == OLD_BOARD["rows"]
    win_cats(page)
    assert [*records(page)["levels"]["cats"]] == [str(LEVEL)]
