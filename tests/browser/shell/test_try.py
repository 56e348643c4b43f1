"""Try, and the "maybe" dot."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    accessibility_faults,
    button,
    cats_of,
    cell,
    labels,
    open_menu,
    open_puzzle,
    overflowing,
    place_cat,
    reload,
    visit,
    win_cats,
)
from tests.browser.saves import cells_now, current_run


def tool(page, name):
    return page.locator(".controls").get_by_role("button", name=name)


def ghosts(page):
    return page.locator("main .tried")


def test_a_try_survives_a_reload_takes_no_help_and_is_kept_or_discarded(new_context, early):
    page = new_context(viewport={"width": 320, "height": 568}).new_page()
    open_puzzle(page, early, size=7, tier="hard")
    cell(page, 0).click()
    for ending, left in (("Discard", {0: 1}), ("Keep", {0: 1, 1: 1})):
        tool(page, "Try").click()
        expect(tool(page, "Undo")).to_be_disabled()
        cell(page, 1).click()
        reload(page)
        expect(ghosts(page)).to_have_count(1)
        page.keyboard.press("h")
        expect(page.locator(".say")).to_contain_text("Keep or discard your try first")
        assert (overflowing(page), accessibility_faults(page)) == ([], [])
        tool(page, ending).click()
        expect(ghosts(page)).to_have_count(0)
        expect(page.get_by_role("button", name="Rule it out")).to_have_count(0)
        assert (cells_now(page), current_run(page)["hints"]) == (left, 0)


@pytest.mark.parametrize("game", ["cats", "sudoku", "truth"])
def test_discarding_after_a_contradiction_offers_to_rule_out_the_first_move(page, early, game):
    puzzle = open_puzzle(page, early, game, tier="easy")
    expect(tool(page, "Try")).to_have_count(0)
    open_menu(page, "Try")
    if game == "cats":
        first, ruled_out = 0, "X"
        place_cat(page, 0)
        place_cat(page, 1)
    elif game == "sudoku":
        first = "".join(puzzle["rows"]).index(".")
        digit, ruled_out = puzzle["rows"][first // 9].strip(".")[0], "empty, notes"
        cell(page, first).press(digit)
    else:
        # A statement about no cells is decided by its number alone.
        first = puzzle["reach"].index("0")
        holds = puzzle["trues"][first] == "0"
        ruled_out = "marked true" if holds else "marked false"
        cell(page, first).press("f" if holds else "t")
    expect(page.locator(".say")).to_contain_text("contradiction")
    tool(page, "Discard").click()
    button(page, "Rule it out").click()
    assert list(cells_now(page)) == [first] and ruled_out in labels(page)[first]


def test_review_leaves_a_discarded_try_out(page, url):
    right = cats_of(open_puzzle(page, url, size=7, tier="hard"))
    page.keyboard.press("y")
    expect(tool(page, "Discard")).to_be_visible()
    place_cat(page, (right[0] + 1) % 7)
    cell(page, right[3]).click()
    tool(page, "Discard").click()
    win_cats(page)
    button(page, "Review").click()
    expect(page.locator("dialog h3").first).to_be_visible()
    expect(page.get_by_role("dialog")).not_to_contain_text("First mistake")


def test_a_held_cell_gets_a_dot_that_claims_nothing_but_not_on_the_first_levels(page, url):
    cell(visit(page, url), 0).click(delay=700)
    assert cells_now(page) == {0: 1}
    right = cats_of(open_puzzle(page, url, size=7, tier="medium"))
    cell(page, right[0]).click(delay=700)
    assert labels(page)[right[0]].endswith("maybe")
    page.keyboard.press("h")
    expect(page.locator(".say .primary")).to_have_text("Explain")
    win_cats(page)


def test_a_hold_that_goes_on_to_other_cells_is_a_drag(page, early):
    open_puzzle(page, early, size=7, tier="medium")
    cell(page, 0).hover()
    page.mouse.down()
    expect(page.locator("main .dot")).to_have_count(1)
    cell(page, 2).hover()
    page.mouse.up()
    assert cells_now(page) == {0: 1, 1: 1, 2: 1}
