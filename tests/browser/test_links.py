from playwright.sync_api import expect

from purrplex.reading import links
from tests.browser.bringing import SEVERAL, UNIQUE, open_import, type_in, verdict
from tests.browser.playing import accessibility_faults, button, cell, open_menu, open_puzzle, visit
from tests.browser.saves import current_run, other_runs
from tests.reading.samples import SUDOKU


def follow(page, code):
    page.evaluate("code => { location.hash = `p=${code}`; }", code)


def on_the_table(page, cells):
    expect(page.locator("main [role=gridcell]")).to_have_count(cells)
    expect(page.locator("dialog[open]")).to_have_count(0)
    return current_run(page)


def test_a_copied_link_opens_for_someone_else_and_keeps_their_games(new_context, server):
    sender = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    puzzle = open_puzzle(sender, server.url, size=6, starters=1)
    open_menu(sender, "Share")
    button(sender, "Copy link").click()
    expect(button(sender, "Copied")).to_be_visible()
    link = sender.evaluate("navigator.clipboard.readText()")
    assert link == f"{server.url}#p={links.encode(puzzle | {'colours': None})}"
    assert accessibility_faults(sender) == []
    sender.close()

    page = visit(new_context().new_page(), link)
    opened = on_the_table(page, 36)["puzzle"]
    assert [opened[name] for name in ("rows", "starters", "solution")] == [
        puzzle[name] for name in ("rows", "starters", "solution")
    ]
    assert page.url == server.url
    page.locator("main .cell:not(.given)").first.click()
    started = current_run(page)

    follow(page, links.encode({"game": "cats", "rows": UNIQUE}))
    assert on_the_table(page, 25)["puzzle"]["rows"] == UNIQUE
    assert started["moves"] in [run["moves"] for run in other_runs(page)]
    follow(page, links.encode({"game": "sudoku", "rows": SUDOKU}))
    assert on_the_table(page, 81)["puzzle"]["rows"] == SUDOKU
    follow(page, link.split("#p=")[1])
    assert on_the_table(page, 36)["moves"] == started["moves"]


def test_a_link_that_is_cut_short_or_not_unique_is_not_played(page, server):
    visit(page, f"{server.url}#p={links.encode({'game': 'cats', 'rows': UNIQUE})[:-1]}")
    expect(page.locator("dialog .error")).to_contain_text("cut short")
    assert accessibility_faults(page) == []
    button(page, "Back to my game").click()
    cell(page, 0).click()
    follow(page, links.encode({"game": "cats", "rows": SEVERAL}))
    expect(verdict(page)).to_contain_text("More than one solution")
    button(page, "Close").click()
    assert on_the_table(page, 16)["mode"] == "campaign"
    expect(page).to_have_url(server.url)


def test_the_offline_file_shares_a_code_that_import_reads(page, offline_url):
    visit(page, offline_url)
    rows = current_run(page)["puzzle"]["rows"]
    open_menu(page, "Share")
    code = page.get_by_role("textbox", name="Code").input_value()
    expect(page.get_by_role("textbox", name="Link")).to_have_count(0)
    expect(page.get_by_role("textbox", name="Text")).to_have_value("\n".join(rows))
    button(page, "Close").click()
    button(page, "Daily").click()
    expect(page.locator("main")).to_contain_text("Daily")
    open_import(page)
    type_in(page, code)
    button(page, "Play").click()
    expect(page.locator("main")).to_contain_text("4×4")
    assert current_run(page)["puzzle"]["rows"] == rows
