"""Pointer and keyboard on the cats board."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE
from tests.browser.playing import button, cats_of, cell, labels, open_menu, open_puzzle, place_cat, reload
from tests.browser.saves import cells_now, current_run

X, CAT = 1, 2


@pytest.fixture
def page(new_context):
    return new_context(**PHONE).new_page()


@pytest.fixture
def puzzle(page, early):
    return open_puzzle(page, early, size=7, tier="easy")


def centre(page, number):
    box = cell(page, number).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


@pytest.fixture
def touch(page):
    session = page.context.new_cdp_session(page)

    def send(kind, *points):
        fingers = [{**point, "id": number} for number, point in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    return send


def swipe(page, touch, start, end):
    touch("Start", centre(page, start))
    touch("Move", centre(page, end))
    touch("End")


def test_a_tap_cycles_and_a_right_click_toggles_an_x(page, puzzle):
    for expected in ({8: X}, {8: CAT}, {}):
        cell(page, 8).tap()
        assert cells_now(page) == expected
    for expected in ({8: X}, {}):
        cell(page, 8).click(button="right")
        assert cells_now(page) == expected


def test_a_fast_swipe_skips_no_cell_spares_cats_and_is_one_step(page, puzzle, touch):
    place_cat(page, 10)
    swipe(page, touch, 7, 13)
    assert cells_now(page) == {**dict.fromkeys(range(7, 14), X), 10: CAT}
    button(page, "Undo").click()
    assert cells_now(page) == {10: CAT}


def test_a_drag_from_an_x_only_erases(page, puzzle, touch):
    for number in (0, 2):
        cell(page, number).tap()
    place_cat(page, 4)
    swipe(page, touch, 0, 6)
    assert cells_now(page) == {4: CAT}


def test_jitter_across_a_border_is_a_tap(page, puzzle):
    place_cat(page, 8)
    box = cell(page, 8).bounding_box()
    edge, y = box["x"] + box["width"], box["y"] + 10
    page.mouse.move(edge - 1.5, y)
    page.mouse.down()
    page.mouse.move(edge + 1.5, y)
    page.mouse.up()
    assert cells_now(page) == {}


def test_double_taps_do_not_zoom_but_a_pinch_may(page, puzzle):
    expect(page.get_by_role("grid")).to_have_css("touch-action", "pinch-zoom")
    actions = page.locator("button").evaluate_all(
        "all => all.map((each) => getComputedStyle(each).touchAction)"
    )
    assert set(actions) == {"manipulation"}
    viewport = page.locator("meta[name=viewport]").get_attribute("content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport


@pytest.mark.parametrize("ending", ["second finger", "finger off the board", "cancel"])
def test_an_interrupted_drag_leaves_the_board_as_it_was(page, puzzle, touch, ending):
    before = labels(page)
    touch("Start", centre(page, 0))
    touch("Move", centre(page, 3))
    expect(page.locator(".x")).to_have_count(4)
    if ending == "cancel":
        touch("Cancel")
    else:
        touch(
            "Start", centre(page, 3), centre(page, 40) if ending == "second finger" else {"x": 200, "y": 700}
        )
        touch("End")
    expect(page.locator(".x")).to_have_count(0)
    assert labels(page) == before
    assert current_run(page)["moves"] == []


def test_automatic_xs_are_derived_and_switchable(page, puzzle):
    place_cat(page, 24)
    regions = "".join(puzzle["rows"])
    attacked = {
        number
        for number in range(49)
        if 3 in divmod(number, 7)
        or regions[number] == regions[24]
        or max(abs(line - 3) for line in divmod(number, 7)) == 1
    } - {24}
    assert {number for number, label in enumerate(labels(page)) if "ruled out" in label} == attacked
    cell(page, 21).tap()
    assert cells_now(page) == {24: CAT, 21: X}
    cell(page, 24).tap()
    expect(page.locator(".x")).to_have_count(1)
    place_cat(page, 24)
    open_menu(page, "Settings")
    page.get_by_label("Automatic Xs").uncheck()
    expect(page.locator("main .x")).to_have_count(1)


def test_conflicts_show_live_but_a_legal_wrong_cat_does_not(page, puzzle):
    wrong = next(number for number in range(7) if number not in cats_of(puzzle))
    place_cat(page, wrong)
    expect(page.locator(".clash, .cross")).to_have_count(0)
    place_cat(page, wrong + 42)
    expect(page.locator("main .board .cat.cross")).to_have_count(2)
    expect(page.locator("[aria-live=polite]")).to_contain_text("Two cats share a column.")
    assert labels(page)[wrong].endswith("in conflict")


def test_a_given_cat_stays(page, early):
    puzzle = open_puzzle(page, early, size=7, tier="easy", starters=1)
    [[row, column]] = puzzle["starters"]
    cell(page, row * 7 + column).tap()
    page.keyboard.press("Backspace")
    assert labels(page)[row * 7 + column].endswith("given cat")
    assert current_run(page)["moves"] == []


def test_the_keyboard_plays_the_whole_board(page, puzzle):
    for keys, expected in [
        ("ArrowDown ArrowDown ArrowRight Space", {8: X}),
        ("Enter", {8: CAT}),
        ("End x", {8: CAT, 13: X}),
        ("Home ArrowLeft q", {8: CAT, 13: X, 7: CAT}),
        ("Backspace ArrowUp ArrowUp C", {8: CAT, 13: X, 0: CAT}),
        ("r", {}),
        ("u", {8: CAT, 13: X, 0: CAT}),
    ]:
        for key in keys.split():
            page.keyboard.press(key)
        assert cells_now(page) == expected, keys
    expect(page.locator("[role=gridcell][tabindex='0']")).to_be_focused()
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Backspace")


def test_history_undoes_and_redoes_exactly_across_reloads(page, puzzle):
    boards = [labels(page)]
    for number in (3, 3, 20, 41, 3, 20, 48):
        cell(page, number).tap()
        boards.append(labels(page))
    reload(page)
    for board in boards[-2::-1]:
        page.keyboard.press("Control+z")
        assert labels(page) == board
    reload(page)
    for board in boards[1:]:
        page.keyboard.press("Meta+Shift+z")
        assert labels(page) == board


def test_a_move_that_changes_nothing_keeps_the_redo_branch(page, puzzle):
    cell(page, 5).tap()
    for key in ("u", "Backspace", "r"):
        cell(page, 5).press(key)
    button(page, "Redo").click()
    assert current_run(page)["moves"] == [[[5, X]]]
    assert cells_now(page) == {5: X}
