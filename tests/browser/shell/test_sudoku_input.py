"""The ways into a Sudoku cell beyond "pick a cell, then a digit"."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, engine_ready
from tests.browser.playing import (
    accessibility_faults,
    button,
    cell,
    labels,
    open_menu,
    overflowing,
    plant,
    reload,
)
from tests.browser.saves import current_run, new_run, slots_for
from tests.browser.sudokus import (
    ANSWER,
    AUTOMATIC,
    CLUE,
    EMPTY,
    FAR,
    FIRST,
    GIVEN,
    NEAR,
    PUZZLE,
    enter,
    holds,
    key,
    note,
    spoken,
    start,
    tool,
    wrong_digit,
)
from tests.sudoku.samples import peers

TOP_ROW = [number for number in EMPTY if number < 9]


@pytest.fixture
def game(page, early):
    return plant(page, early, slots_for(new_run(PUZZLE)))


def candidates(number):
    return sorted(set(range(1, 10)) - {GIVEN[other] for other in peers(number)})


def noted(digits):
    return "empty, notes " + " ".join(map(str, digits))


def drag(page, first, last):
    cell(page, first).hover()
    page.mouse.down()
    cell(page, last).hover()
    page.mouse.up()


def test_an_entry_dims_the_notes_that_it_excludes_until_it_goes(game):
    digit = next(each for each in candidates(FIRST) if each in candidates(NEAR))
    enter(game, NEAR, note(digit))
    enter(game, FIRST, digit)
    assert spoken(game, NEAR) == f"empty, notes {digit}, {digit} dimmed"
    expect(cell(game, NEAR).locator("[data-digit]")).to_have_css("opacity", "0.28")
    game.keyboard.press("Backspace")
    assert spoken(game, NEAR) == noted([digit])
    expect(cell(game, NEAR).locator("[data-digit]")).to_have_css("opacity", "1")


def test_automatic_candidates_follow_the_board_and_leave_the_players_own_notes(game):
    digit = next(each for each in candidates(FIRST) if each in candidates(NEAR))
    mine, gone, *rest = candidates(FAR)
    enter(game, FAR, note(mine))

    def switch():
        open_menu(game, "Settings")
        game.get_by_role("switch", name="Automatic candidates").click()
        button(game, "Close").click()

    switch()
    assert [spoken(game, number) for number in EMPTY] == [noted(candidates(number)) for number in EMPTY]
    enter(game, FIRST, digit)
    assert spoken(game, NEAR) == noted(each for each in candidates(NEAR) if each != digit)
    game.keyboard.press("u")
    enter(game, FAR, note(gone))
    reload(game)
    assert (spoken(game, NEAR), spoken(game, FAR)) == (noted(candidates(NEAR)), noted([mine, *rest]))
    switch()
    assert (spoken(game, NEAR), spoken(game, FAR)) == ("empty", noted([mine]))


def test_with_the_digit_first_a_tap_enters_it_and_a_hold_or_a_drag_notes_it(game):
    tool(game, "Digit first").click()
    before = labels(game)
    key(game, 7).click()
    expect(key(game, 7)).to_have_attribute("aria-pressed", "true")
    assert labels(game) == before
    cell(game, FAR).click()
    assert holds(game, FAR).startswith("7")
    cell(game, FAR).click()
    cell(game, FAR).click(delay=700)
    assert holds(game, FAR) == noted([7])
    drag(game, 0, 8)
    assert {holds(game, number) for number in TOP_ROW} == {noted([7])}
    cell(game, CLUE).click()
    expect(key(game, GIVEN[CLUE])).to_have_attribute("aria-pressed", "true")
    assert accessibility_faults(game) == []
    reload(game)
    expect(tool(game, "Digit first")).to_have_attribute("aria-pressed", "true")


def test_a_finger_held_on_a_key_makes_one_note_and_no_entry(new_context, early):
    page = plant(new_context(**PHONE).new_page(), early, slots_for(new_run(PUZZLE)))
    cell(page, FAR).tap()
    box = key(page, 3).bounding_box()
    touch = page.context.new_cdp_session(page)
    finger = {"x": box["x"] + 15, "y": box["y"] + 15}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(cell(page, FAR)).to_have_text("3")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(500)
    assert holds(page, FAR) == noted([3])
    key(page, wrong_digit(FAR)).tap()
    assert holds(page, FAR) == str(wrong_digit(FAR))


def test_many_cells_take_a_note_or_lose_it_in_one_move(game):
    before = labels(game)
    drag(game, 0, 8)
    expect(game.locator("main .selected")).to_have_count(9)
    assert labels(game) == before
    key(game, 2).click()
    assert {holds(game, number) for number in TOP_ROW} == {noted([2])}
    game.keyboard.type("32")
    assert {holds(game, number) for number in TOP_ROW} == {noted([3])}
    tool(game, "Erase").click()
    assert (labels(game), current_run(game)["cursor"]) == (before, 4)

    enter(game, 0, "Shift+ArrowRight", "Shift+ArrowDown")
    cell(game, 80).click(button="right")
    expect(game.locator("main .selected")).to_have_count(4)
    game.keyboard.press("ArrowLeft")
    expect(game.locator("main .selected")).to_have_count(1)


def test_colours_are_moves_that_outlast_a_check_and_a_reload(game):
    enter(game, FIRST, ANSWER[FIRST])
    tool(game, "Colours").click()
    button(game, "green").click()
    enter(game, CLUE, 2)
    enter(game, FAR, 4, 9, "c")
    reload(game)
    coloured = [f"{ANSWER[FIRST]}, confirmed, green", f"{GIVEN[CLUE]}, given, orange", "empty, pink"]
    assert [spoken(game, number) for number in (FIRST, CLUE, FAR)] == coloured
    assert accessibility_faults(game) == []
    button(game, "Clear all").click()
    expect(game.locator("main .cell.painted")).to_have_count(0)
    game.keyboard.press("u")
    assert [spoken(game, number) for number in (FIRST, CLUE, FAR)] == coloured


def test_hints_rewind_and_review_pass_over_colours(page, server):
    start(page, server, filled=EMPTY[1:], slots=AUTOMATIC)
    engine_ready(page)
    enter(page, FIRST, "k", 1, "k", wrong_digit(FIRST), "h")
    button(page, "Rewind").click()
    expect(page.locator(".coach")).to_contain_text("back")
    assert spoken(page, FIRST) == f"{noted([ANSWER[FIRST]])}, blue"
    page.keyboard.press("h")
    button(page, "Explain").click()
    button(page, "Make the move").click()
    assert spoken(page, FIRST) == f"{ANSWER[FIRST]}, blue"
    page.keyboard.press("c")
    button(page, "Review").click()
    expect(page.locator("dialog .say")).to_be_visible()


def test_the_cells_that_have_the_lit_digit_as_a_note_are_tinted(game):
    open_menu(game, "Fill in notes")
    cell(game, CLUE).click()
    tinted = game.locator("main [role=gridcell]").evaluate_all(
        "all => all.flatMap((cell, number) => cell.matches('.possible') ? number : [])"
    )
    assert tinted == [number for number in EMPTY if GIVEN[CLUE] in candidates(number)] != []


@pytest.mark.parametrize(("width", "height"), [(320, 568), (375, 667), (390, 844), (568, 320), (1280, 800)])
def test_no_mode_moves_the_board_or_the_digits(new_context, early, width, height):
    page = new_context(viewport={"width": width, "height": height}).new_page()
    plant(page, early, slots_for(new_run(PUZZLE)))

    def places():
        return [page.locator(part).bounding_box() for part in (".board", ".sudoku-pad")]

    before = places()
    for pressed in "mkdkdc":
        page.keyboard.press(pressed)
        assert (overflowing(page), places()) == ([], before)
        expect(tool(page, "Notes")).to_be_in_viewport(ratio=1)
    page.keyboard.press("y")
    expect(page.locator(".say")).to_contain_text("Try a move")
    assert (overflowing(page), places()) == ([], before)


def test_a_levels_tip_is_shown_once(page, early):
    level = new_run(PUZZLE | {"tips": ["pointing"]}, "campaign", level=3)
    plant(page, early, slots_for(level))
    expect(page.locator(".say")).to_contain_text("box")
    button(page, "Got it").click()
    reload(page)
    expect(page.locator(".coach")).to_contain_text("Pick a cell")
