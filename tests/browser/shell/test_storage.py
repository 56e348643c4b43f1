"""Storage that is refused, full, damaged, newer or tampered with."""

import gzip
import json
import shutil
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from purrplex import api
from tests.browser.driving import engine_ready, until
from tests.browser.playing import (
    FILL_STORAGE,
    PREFIX,
    button,
    cell,
    cells_now,
    current_run,
    envelope,
    expect_title,
    new_run,
    next_puzzle,
    open_menu,
    open_puzzle,
    place_cat,
    plant,
    reload,
    slots_for,
    storage,
    stored,
    visit,
    win_cats,
)

SLOTS = [
    *["epoch", "device", "language", "settings", "current", "records", "streaks", "pool", "seen"],
    *["run:cats:campaign", "run:cats:endless", "bookmark:cats:1:a"],
]


def tampered(kind, **request):
    puzzle = api.call("generate", {"game": "cats", "size": 6, "tier": "easy", "seed": kind, **request})
    return (
        puzzle
        | {
            "answer": {"solution": puzzle["solution"][::-1]},
            "layout": {"rows": [letter * 6 for letter in "ABCDEF"]},
            "colours": {"colours": None},
        }[kind]
    )


def test_with_storage_refused_play_goes_on_under_a_notice(page, early):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('refused'); }})"
    )
    visit(page, early)
    expect(page.locator(".notice")).to_contain_text("not saving")
    for _ in range(4):
        page.locator("main .cell:not(.dim)[aria-label$=empty]").click(click_count=2)
    button(page, "Next level").click()
    expect_title(page, "Level 2")
    expect(page.locator(".notice")).to_contain_text("not saving")


def test_with_storage_full_play_goes_on_and_is_saved_when_there_is_room(page, early):
    open_puzzle(page, early, size=4)
    page.evaluate(FILL_STORAGE, 0)
    for number in range(4):
        cell(page, number).click()
    expect(page.locator(".notice")).to_contain_text("not saving")
    expect(page.locator("main .x")).to_have_count(4)
    page.evaluate("localStorage.removeItem('filler0')")
    cell(page, 4).click()
    expect(page.locator(".notice")).to_have_count(0)
    assert len(cells_now(page)) == 5


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"v":1,"data":{"cut sh', "cannot be read"),
        (envelope(-1.5), "cannot be read"),
        ('{"v":2,"data":{}}', "newer version"),
    ],
)
def test_unreadable_data_in_every_key_is_kept_and_play_is_saved_beside_it(page, early, text, words):
    plant(page, early, dict.fromkeys(SLOTS, text))
    expect(page.locator(".notice")).to_contain_text(words)
    for _ in range(4):
        page.locator("main .cell:not(.dim)[aria-label$=empty]").click(click_count=2)
    button(page, "New puzzle").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    button(page, "Play 8×8").click()
    expect_title(page, "8×8")
    cell(page, 3).click()
    reload(page)
    expect(page.locator("main .x")).to_have_count(1)
    assert {storage(page)[PREFIX + name] for name in SLOTS} == {text}
    button(page, "Export").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export for recovery").click()
    assert json.loads(saved.value.path().read_text())[PREFIX + "records"] == text


def test_one_damaged_key_costs_nothing_else(page, early):
    win_cats(visit(page, early))
    button(page, "Next level").click()
    expect_title(page, "Level 2")
    cell(page, 0).click()
    good = storage(page)
    for name in SLOTS:
        page.goto(f"{early}manifest.webmanifest")
        page.evaluate(
            "all => { localStorage.clear(); Object.assign(localStorage, all); }", {**good, PREFIX + name: "?"}
        )
        visit(page, early)
        expect_title(page, "Level 2")
        expect(page.locator("main .x")).to_have_count(0 if name == "run:cats:campaign" else 1)
        assert storage(page)[PREFIX + name] == "?"
        assert name == "records" or "1" in stored(page, "records")["levels"]


def test_deleting_damaged_data_keeps_what_was_played_since(page, early):
    plant(page, early, {"run:cats:campaign": "?"})
    cell(page, 0).click()
    button(page, "Export").click()
    page.get_by_role("button", name="Delete the damaged data").click()
    button(page, "Yes, delete").click()
    reload(page)
    expect(page.locator(".notice")).to_have_count(0)
    assert cells_now(page) == {0: 1}


@pytest.mark.parametrize("kind", ["answer", "layout", "colours"])
def test_a_tampered_save_is_withdrawn(page, url, kind):
    wrong = tampered(kind)
    plant(page, url, slots_for(new_run(wrong, moves=[[[0, 1]]], cursor=1, log=[[0, [[0, 1]]]])))
    expect(page.locator(".notice")).to_contain_text("withdrawn")
    expect_title(page, "8×8")
    assert api.call("solve", stored(page, "run:cats:endless~")["puzzle"])["verdict"] == "unique"
    assert json.loads(storage(page)[f"{PREFIX}run:cats:endless"])["withdrawn"]["moves"] == [[[0, 1]]]


def test_a_tampered_pool_entry_is_never_shown(page, url):
    wrong = [tampered("answer"), tampered("layout")]
    open_puzzle(page, url, size=6, tier="easy", slots={"pool": {"cats/6/easy": wrong}})
    engine_ready(page)
    served = next_puzzle(page)["puzzle"]
    assert served["fingerprint"] not in [each["fingerprint"] for each in wrong]
    assert api.call("solve", served)["solution"] == served["solution"]


def test_a_tampered_daily_is_replaced_by_the_true_one(page, site, serve, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")
    [piece] = copy.glob("**/cats-daily-2027-1.bin")
    days = json.loads(gzip.decompress(piece.read_bytes()))
    true = days["2027-02-01"]["solution"]
    days["2027-02-01"]["solution"] = true[::-1]
    piece.write_bytes(gzip.compress(json.dumps(days).encode()))
    page.clock.set_fixed_time("2027-02-01T12:00")
    engine_ready(visit(page, serve(copy).url))
    button(page, "Daily").click()
    expect_title(page, "Daily")
    expect(page.locator(".notice")).to_contain_text("withdrawn")
    assert current_run(page)["puzzle"]["solution"] == true


def test_closing_the_tab_in_a_drag_keeps_every_finished_move(context, early):
    page = context.new_page()
    open_puzzle(page, early, size=6)
    place_cat(page, 14)
    cell(page, 0).hover()
    page.mouse.down()
    cell(page, 4).hover()
    page.close()
    assert cells_now(visit(context.new_page(), early)) == {14: 2}


def test_persistent_storage_is_asked_for_at_the_first_move(page, early):
    page.add_init_script("navigator.storage.persist = async () => { window.asked = true; }")
    visit(page, early)
    assert not page.evaluate("window.asked")
    cell(page, 0).click()
    assert until(page, "window.asked")


def test_old_results_fold_into_totals_and_ten_years_fit_in_a_megabyte(page, url):
    dates = [str(date(2027, 1, 1) + timedelta(days)) for days in range(3653)]
    days = {game: {day: [1234, 12, 1, 0] for day in dates} for game in ("cats", "sudoku", "truth")}
    results = {f"{n:013}": [n, "cats", 9, "hard", 1234, 12, 1_800_000_000 + n] for n in range(1, 1002)}
    records = {"levels": {}, "days": days, "logs": {"here": {"through": 0, "totals": {}, "results": results}}}
    seen = [["cats/9/medium", f"{n:016}"] for n in range(2000)]
    plant(page, url, {"device": envelope("here"), "records": records | {"tips": []}, "seen": seen})
    until(page, f"JSON.parse(localStorage['{PREFIX}records']).data.logs.here.through")
    open_menu(page, "Statistics")
    expect(page.locator(".figures b").first).to_have_text("1001")
    assert len(stored(page, "records")["logs"]["here"]["results"]) == 500
    assert 2 * page.evaluate("Object.entries(localStorage).flat().join('').length") < 1_000_000


def test_with_storage_full_a_new_puzzle_does_not_cost_the_old_one(page, early):
    open_puzzle(page, early, size=5)
    for number in range(12):
        cell(page, number).click()
    page.evaluate(FILL_STORAGE, 0)
    next_puzzle(page)
    assert len(cells_now(page)) == 12
    page.evaluate("localStorage.removeItem('filler0')")
    cell(page, 0).click()
    assert len(stored(page, "bookmark:cats:planted")["run"]["moves"]) == 12
    assert cells_now(page) == {0: 1}


def test_a_tampered_level_gives_way_to_a_sound_puzzle(page, site, serve, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")
    [piece] = copy.glob("**/cats-campaign-0.bin")
    levels = json.loads(gzip.decompress(piece.read_bytes()))
    levels[1]["solution"].reverse()
    piece.write_bytes(gzip.compress(json.dumps(levels).encode()))
    win_cats(visit(page, serve(copy).url))
    button(page, "Next level").click()
    expect(page.locator(".notice")).to_contain_text("withdrawn")
    expect_title(page, "Endless")
