"""Backups, and the save that every later version must open whole."""

import base64
import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import board_ready
from tests.browser.playing import (
    FILL_STORAGE,
    PREFIX,
    button,
    cell,
    current_run,
    expect_title,
    labels,
    open_menu,
    open_puzzle,
    plant,
    storage,
    stored,
    visit,
)

FIXTURES = Path(__file__).parents[2] / "fixtures"
SAVE = json.loads((FIXTURES / "save-v1.json").read_text())
BACKUP = (FIXTURES / "backup-v1.json").read_text()
PROGRESS = [name for name in SAVE if name.startswith(("run:", "bookmark:", "records", "settings", "current"))]


def open_backup(page):
    open_menu(page, "Settings")
    page.get_by_role("button", name="Backup").click()
    expect(page.get_by_label("Paste a save code")).to_be_visible()


def choose_file(page, text):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def confirm(page):
    expect(page.get_by_role("dialog")).to_contain_text("The backup is sound")
    button(page, "Import").click()
    expect(page.locator(".say")).to_contain_text("Your progress is imported.")


def timeless(value):
    """Without the time that the open game gains, and the dressing that Python makes afresh."""
    if not isinstance(value, dict):
        return value
    return {key: timeless(inner) for key, inner in value.items() if key not in ("ms", "groups", "colours")}


def assert_whole(page):
    for name in PROGRESS:
        assert timeless(stored(page, name)) == timeless(json.loads(SAVE[name])["data"]), name


def test_a_version_1_save_opens_whole(page, url):
    plant(page, url, SAVE)
    assert_whole(page)
    open_menu(page, "Statistics")
    for game, solved in (("Cats", "3"), ("Sudoku", "1"), ("Truth grid", "1")):
        page.get_by_role("radio", name=game).check()
        expect(page.locator(".figures b").first).to_have_text(solved)
    page.keyboard.press("Escape")
    for name in (name for name in SAVE if name.startswith("run:")):
        saved = json.loads(SAVE[name])["data"]
        plant(page, url, {"current": {"game": saved["puzzle"]["game"], "mode": saved["mode"]}})
        assert timeless(current_run(page)) == timeless(saved)
        expect(page.locator(".win")).to_have_count(int(saved["won"]))
        expect(page.locator(".notice")).to_have_count(0)
        if not saved["won"]:
            before = labels(page)
            page.keyboard.press("u")
            assert labels(page) != before


def test_a_version_1_backup_opens_whole(page, url):
    open_backup(visit(page, url))
    choose_file(page, "\ufeff" + BACKUP.replace("\n", "\r\n"))
    expect(page.get_by_role("dialog")).to_contain_text("2 more solved levels")
    confirm(page)
    assert_whole(page)


def test_export_erase_and_import_restore_everything(page, url):
    open_backup(plant(page, url, SAVE))
    with page.expect_download() as saved:
        button(page, "Save a file").click()
    button(page, "Erase all progress").click()
    with page.expect_navigation():
        button(page, "Yes, delete").click()
    board_ready(page)
    expect_title(page, "Level 1")
    assert not [key for key in storage(page) if "bookmark" in key or "sudoku" in key]
    open_backup(page)
    choose_file(page, saved.value.path().read_text())
    confirm(page)
    assert_whole(page)


def test_a_save_code_carries_progress_to_the_offline_file(new_context, url, offline_url):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    open_backup(plant(page, url, SAVE))
    page.get_by_role("button", name="Copy a save code").click()
    code = page.evaluate("navigator.clipboard.readText()")
    open_backup(visit(page, offline_url))
    page.get_by_label("Paste a save code").fill(f" {code[:70]}\n{code[70:]}\n")
    confirm(page)
    assert_whole(page)


def test_an_import_sets_the_game_in_progress_aside(page, url):
    open_puzzle(page, url, size=5)
    cell(page, 3).click()
    open_backup(page)
    choose_file(page, BACKUP)
    confirm(page)
    assert stored(page, "bookmark:cats:planted")["run"]["moves"] == [[[3, 1]]]


def test_a_game_that_went_two_ways_is_kept_both_ways_with_its_help(page, url):
    runs = {run["mode"]: run for run in json.loads(BACKUP)["runs"] if run["puzzle"]["game"] == "cats"}
    other_way = runs["campaign"] | {"moves": [[[9, 1]]], "cursor": 1, "log": [[0, [[9, 1]]]]}
    behind = runs["endless"] | {"moves": [], "cursor": 0, "log": [], "assisted": True}
    open_backup(plant(page, url, {"run:cats:campaign": other_way, "run:cats:endless": behind}))
    choose_file(page, BACKUP)
    confirm(page)
    assert stored(page, "run:cats:campaign")["moves"] == runs["campaign"]["moves"]
    assert stored(page, f"bookmark:cats:3:{other_way['id']}")["run"]["moves"] == [[[9, 1]]]
    endless = stored(page, "run:cats:endless")
    assert (endless["moves"], endless["assisted"]) == (runs["endless"]["moves"], True)


def altered(change):
    backup = json.loads(BACKUP)
    change(backup)
    return json.dumps(backup)


def test_a_bad_import_names_its_cause_and_changes_nothing(page, url):
    open_backup(visit(page, url))
    kept = lambda: {key: text for key, text in storage(page).items() if key != f"{PREFIX}pool"}  # noqa: E731
    bomb = base64.b64encode(gzip.compress(b" " * 50_000_000)).decode()
    before = kept()
    for text, cause in [
        ("<b>hello</b>", "not a Purrplex backup"),
        (BACKUP[:-40], "cut short"),
        (altered(lambda backup: backup.update(v=2)), "newer version"),
        (" " * 10_000_001, "over 10 MB"),
        (altered(lambda backup: backup["runs"][1].update(cursor=999)), "damaged at “runs.1”"),
        (f"purrplex-save:{bomb}", "over 10 MB"),
        (
            altered(lambda backup: backup["bookmarks"][0]["run"]["puzzle"]["solution"].reverse()),
            "fails its check",
        ),
        ("purrplex-save:H4sI", "cut short"),
    ]:
        choose_file(page, text)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert kept() == before


@pytest.mark.parametrize("room", [0, 3000])
def test_an_import_that_does_not_fit_changes_nothing(page, server, room):
    server.faults["*.wasm"] = "missing"
    open_backup(visit(page, server.url))
    choose_file(page, BACKUP)
    expect(page.get_by_role("dialog")).to_contain_text("The backup is sound")
    page.evaluate(FILL_STORAGE, room)
    before = storage(page)
    button(page, "Import").click()
    expect(page.get_by_role("dialog")).to_contain_text("too full")
    assert storage(page) == before
