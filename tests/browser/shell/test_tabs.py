"""Two real pages on one storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import board_ready, engine_ready, until
from tests.browser.playing import (
    PREFIX,
    button,
    cats_of,
    cell,
    cells_now,
    current_run,
    expect_title,
    open_menu,
    open_puzzle,
    place_cat,
    stored,
    visit,
    win_cats,
)

# Both tabs wait for one moment, so that neither has heard of the other's write.
PRESS_AT = """([moment, number, key]) => { setTimeout(() => {
  while (Date.now() < moment);
  const cell = document.querySelectorAll("[role=gridcell]")[number];
  cell.focus();
  cell.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true, cancelable: true}));
  window.pressed = true;
}); }"""


@pytest.fixture
def tabs(context, early):
    first = context.new_page()
    open_puzzle(first, early, size=6, tier="easy")
    return first, visit(context.new_page(), early)


def race(*presses):
    moment = presses[0][0].evaluate("Date.now() + 500")
    for page, number, key in presses:
        page.evaluate(PRESS_AT, [moment, number, key])
    for page, _, _ in presses:
        until(page, "window.pressed")


def prompt(page):
    return page.get_by_role("alertdialog")


def test_a_diverged_board_makes_the_stale_tab_load_the_newer_one(tabs):
    first, second = tabs
    place_cat(first, 8)
    expect(prompt(second)).to_contain_text("went on in another tab")
    for key in ("Escape", "Escape", "x"):
        second.keyboard.press(key)
    expect(prompt(second)).to_be_visible()
    button(second, "Load it").click()
    expect(second.locator(".board .cat")).to_have_count(1)
    assert cells_now(second) == {8: 2}
    expect(prompt(first)).to_have_count(0)


def test_of_two_racing_moves_one_stands_and_the_other_tab_is_told(tabs):
    race((tabs[0], 3, "x"), (tabs[1], 9, "x"))
    while not any(prompt(page).count() for page in tabs):
        tabs[0].wait_for_timeout(20)
    [loser] = [page for page in tabs if prompt(page).count()]
    assert cells_now(loser) == ({9: 1} if loser is tabs[0] else {3: 1})


def test_two_racing_wins_both_count(tabs):
    first, second = tabs
    button(second, "Daily").click()
    expect_title(second, "Daily")
    last = []
    for page, slot in ((first, "endless"), (second, "daily")):
        *most, final = cats_of(stored(page, f"run:cats:{slot}")["puzzle"])
        for number in most:
            place_cat(page, number)
        last.append((page, final, "c"))
    race(*last)
    logs = f"Object.values(JSON.parse(localStorage['{PREFIX}records']).data.logs)"
    for page in tabs:
        until(page, f"{logs}.flatMap((log) => Object.keys(log.results)).length === 2")
    assert len(stored(first, "records")["days"]["cats"]) == 1


def test_time_and_bookmarks_merge_without_a_prompt(tabs):
    first, second = tabs
    cell(first, 0).click()
    expect(prompt(second)).to_be_visible()
    button(second, "Load it").click()
    expect(second.get_by_role("timer")).not_to_have_text("0:00")
    open_menu(second)
    button(second, "Bookmark").click()
    longest = current_run(second)["ms"]
    open_menu(first)
    expect(button(first, "Saved")).to_be_visible()
    assert current_run(first)["ms"] >= longest >= 1000
    assert not any(prompt(page).count() for page in tabs)


def test_a_stale_tab_cannot_undo_a_reset(context, early):
    first = visit(context.new_page(), early)
    win_cats(first)
    second = visit(context.new_page(), early)
    old = second.evaluate(f"localStorage['{PREFIX}records']")
    open_menu(first, "Settings")
    first.get_by_role("button", name="Backup").click()
    first.get_by_role("button", name="Erase all progress").click()
    with first.expect_navigation():
        button(first, "Yes, delete").click()
    board_ready(first)
    expect(prompt(second)).to_contain_text("erased in another tab")
    # A write that was already under way lands after the reset.
    second.evaluate(f"(text) => localStorage.setItem('{PREFIX}records', text)", old)
    with second.expect_navigation():
        button(second, "Load it").click()
    board_ready(second)
    open_menu(second)
    expect(button(second, "Campaign")).to_contain_text("0 of 250")
    assert json.loads(old)["data"]["levels"]


def test_a_late_hint_or_puzzle_does_not_dismiss_the_prompt(context, server):
    held = []
    first, second = context.new_page(), context.new_page()
    open_puzzle(first, server.url, size=6, tier="easy")
    second.route("**/{*.wasm,cats-fallback-*}", lambda route: held.append(route))
    visit(second, server.url)
    second.keyboard.press("h")
    second.keyboard.press("n")
    while len(held) < 2:
        second.wait_for_timeout(20)
    cell(first, 8).click()
    expect(prompt(second)).to_be_visible()
    for route in held:
        route.continue_()
    engine_ready(second)
    expect(second.locator(".stage")).to_have_attribute("aria-busy", "false")
    expect(prompt(second)).to_be_visible()
    assert (current_run(second)["id"], cells_now(second)) == ("planted", {8: 1})


def test_a_late_file_read_does_not_dismiss_the_prompt(context, url):
    first = context.new_page()
    open_puzzle(first, url, size=6, tier="easy")
    second = visit(context.new_page(), url)
    open_menu(second, "Settings")
    second.get_by_role("button", name="Backup").click()
    with second.expect_download() as saved:
        second.get_by_role("button", name="Save a file").click()
    second.evaluate("""() => {
      const { text } = Blob.prototype;
      File.prototype.text = function () {
        return new Promise((go) => { window.release = go; }).then(() => text.call(this));
      };
    }""")
    second.locator("input[type=file]").set_input_files(saved.value.path())
    until(second, "Boolean(window.release)")
    cell(first, 8).click()
    expect(prompt(second)).to_be_visible()
    second.evaluate("release()")
    expect(second.locator("dialog.panel")).to_contain_text("The backup is sound")
    button(second, "Load it").click()
    expect(second.locator("main .x")).to_have_count(1)
