"""The solve viewer, in every game."""

import re

import pytest
from playwright.sync_api import expect

from purrplex import games
from tests.browser.driving import PHONE
from tests.browser.playing import accessibility_faults, button, open_menu, open_puzzle, win_cats
from tests.browser.saves import current_run
from tests.test_watch import streamed

PATIENCE = 60_000


def watch(page):
    open_menu(page, "Watch")
    expect(page.locator(".watch-step span")).to_contain_text("0 /", timeout=PATIENCE)


def shown(page):
    return page.locator("dialog [role=gridcell]").evaluate_all("all => all.map((cell) => cell.ariaLabel)")


@pytest.mark.parametrize("game", games.NAMES)
def test_both_kinds_of_solve_step_on_a_copy_and_mark_the_run_assisted(new_context, server, game):
    page = new_context(**PHONE).new_page()
    steps = streamed(open_puzzle(page, server.url, game, tier="expert") | {"mode": "deductions"})[0]
    watch(page)
    words, opening = page.locator(".watch-step p"), shown(page)
    expect(page.locator(".watch-step span")).to_have_text(f"0 / {len(steps)}")
    expect(words).to_contain_text("marks this game as assisted")
    assert not current_run(page)["assisted"]

    for step in steps[:2]:
        button(page, "Step forward").click()
        expect(words).to_have_text(step["text"])
    assert shown(page) != opening
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        assert not accessibility_faults(page)
    button(page, "Step back").click(click_count=2)
    expect(words).to_contain_text("one reason at a time")
    assert shown(page) == opening
    page.get_by_role("slider").press("End")
    expect(words).to_contain_text(f"Solved in {len(steps)} steps")

    page.get_by_role("radio", name="Search").check()
    expect(page.locator(".watch-step span")).to_contain_text("0 /")
    assert shown(page) == opening
    button(page, "Step forward").click()
    expect(page.locator(".watch-step[data-turn]")).to_be_visible()
    page.locator("dialog [role=gridcell]").first.click()
    run = current_run(page)
    assert run["assisted"] and not run["moves"]


def test_what_follows_from_a_trial_is_drawn_in_ghosts_and_then_wiped(page, server):
    events = streamed(open_puzzle(page, server.url, "truth", tier="expert") | {"mode": "deductions"})[0]
    first = next(number for number, event in enumerate(events) if not event["marks"])
    last = next(number for number, event in enumerate(events) if number > first and event["marks"])
    watch(page)
    page.get_by_role("slider").fill(str(last))
    expect(page.locator(".watch-step p")).to_contain_text("But now")
    expect(page.locator("dialog .ghost")).to_have_count(len(events[last - 1]["ghosts"]))
    assert len(events[last - 1]["ghosts"]) > 1
    button(page, "Step forward").click()
    expect(page.locator("dialog .ghost")).to_have_count(1)


def test_it_plays_pauses_speeds_up_and_leaves_a_won_run_unassisted(page, server):
    open_puzzle(page, server.url, size=5, tier="medium")
    win_cats(page)
    watch(page)
    slider = page.get_by_role("slider")
    button(page, "Play").click()
    expect(slider).not_to_have_value("0")
    button(page, "Pause").click()
    paused_at = slider.input_value()
    button(page, "Speed").click(click_count=3)
    expect(button(page, "Speed")).to_have_accessible_name(re.compile("Speed ?16×"))
    page.wait_for_timeout(500)
    expect(slider).to_have_value(paused_at)
    button(page, "Play").click()
    expect(page.locator(".watch-step p")).to_contain_text("without a guess", timeout=PATIENCE)
    expect(page.locator("dialog .cat")).to_have_count(5)
    expect(button(page, "Play")).to_be_visible()
    assert not current_run(page)["assisted"]
