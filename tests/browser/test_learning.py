"""Lessons and the review, played in the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, call
from tests.browser.playing import (
    accessibility_faults,
    button,
    cats_of,
    cell,
    open_menu,
    open_puzzle,
    place_cat,
    reload,
)
from tests.browser.saves import current_run, progress

PATIENCE = 60_000
# Practice seeds come from Math.random, so pinning it lets a test ask Python for the same position.
FIRST_PRACTICE = "0.i/1"


@pytest.fixture
def page(new_context):
    page = new_context(**PHONE).new_page()
    page.set_default_timeout(PATIENCE)
    return page


def lesson_cell(page, number):
    return page.locator("dialog [role=gridcell]").nth(number)


def said(page):
    return page.locator("dialog .say p")


def open_lesson(page, name):
    page.evaluate("void (Math.random = () => 0.5)")
    button(page, name).click()
    page.locator("dialog [role=grid]").wait_for()


def practise(page, rule):
    page.get_by_role("radio", name="Practice").check()
    expect(said(page)).to_contain_text("Your turn", timeout=PATIENCE)
    return call(page, "lesson", rule=rule, seed=FIRST_PRACTICE)


def faults_in_both_themes(page):
    faults = []
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        faults += accessibility_faults(page)
    return faults


def test_a_lesson_shows_its_rule_then_judges_the_player_and_is_remembered(page, server):
    open_puzzle(page, server.url, size=6)
    before = current_run(page)
    open_menu(page, "Lessons")
    expect(page.locator(".learn-rows button")).to_have_count(13)
    assert not faults_in_both_themes(page)
    open_lesson(page, "One cat per row")
    button(page, "Show me").click()
    expect(said(page)).to_contain_text("rules out the rest of row")

    made = practise(page, "cat-row")
    expect(page.locator("dialog .x")).to_have_count(0)
    first, *rest = answer = [number for number, _ in made["hint"]["move"]]
    stray = next(n for n, value in enumerate(made["cells"]) if not value and n not in answer)
    lesson_cell(page, stray).tap()
    expect(said(page)).to_contain_text("does not rule out")
    expect(page.locator("dialog .x")).to_have_count(0)
    lesson_cell(page, first).tap()
    expect(said(page)).to_contain_text(f"{len(rest)} more cells")
    assert not faults_in_both_themes(page)
    for number in rest:
        lesson_cell(page, number).tap()
    expect(said(page)).to_contain_text("That’s it!")

    button(page, "Another one").click()
    expect(said(page)).to_contain_text("Your turn")
    expect(page.locator("dialog .x")).to_have_count(0)
    assert current_run(page) == before and "lesson-cat-row" in progress(page)["tips"]
    reload(page)
    open_menu(page, "Lessons")
    expect(page.get_by_role("img", name="Passed")).to_have_count(1)


def test_a_what_if_is_found_by_keyboard_and_played_out_and_a_shown_answer_passes_nothing(page, server):
    open_puzzle(page, server.url, size=6)
    open_menu(page, "Lessons")
    open_lesson(page, "What if?")
    hint = practise(page, "what-if")["hint"]
    button(page, "Hint").click()
    expect(said(page)).to_have_text(hint["nudge"]["text"])
    button(page, "Show me").click()
    expect(said(page)).to_have_text(hint["frames"][0]["text"])
    expect(page.locator("dialog [role=grid]")).to_have_attribute("aria-readonly", "true")
    assert "lesson-what-if" not in progress(page)["tips"]

    button(page, "Previous step").click()
    lesson_cell(page, hint["move"][0][0]).focus()
    page.keyboard.press("Space")
    expect(said(page)).to_contain_text("That’s it!")
    expect(page.locator("dialog .ghost .cat")).to_have_count(1)
    for frame in hint["frames"][1:]:
        button(page, "Next").click()
        expect(said(page)).to_have_text(frame["text"])


def test_the_review_finds_the_mistake_proves_a_leap_and_leads_to_a_lesson(page, server):
    puzzle = open_puzzle(page, server.url, size=7, tier="expert")
    cats = cats_of(puzzle)
    cell(page, cats[3]).click()
    for number in cats[:3]:
        place_cat(page, number)
    cell(page, cats[3]).click()
    for number in cats[4:]:
        place_cat(page, number)
    button(page, "Review").click()
    review = call(page, "review", **puzzle, log=current_run(page)["log"])
    assert review["mistake"]["cell"] == cats[3] and review["leaps"]
    expect(page.locator(".review-bar")).to_have_count(7, timeout=PATIENCE)
    assert not faults_in_both_themes(page)

    page.locator("h3:text('First mistake') + div button").click()
    expect(said(page)).to_have_text(review["mistake"]["text"])
    button(page, "Back").click()
    page.locator("h3:text('Placed early') + div button").first.click()
    leap = review["leaps"][0]
    expect(said(page)).to_have_text(leap["text"])
    for frame in leap["frames"]:
        page.locator("dialog .primary").click()
        expect(said(page)).to_have_text(frame["text"])
    expect(lesson_cell(page, leap["cell"]).locator(".cat")).to_be_visible()
    assert not faults_in_both_themes(page)

    button(page, "Done").click()
    name = page.locator(".review-lesson b").inner_text()
    page.locator(".review-lesson button").click()
    expect(page.locator("dialog h2")).to_have_text(name)
