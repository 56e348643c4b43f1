"""The wordiest hint of each game can be read without scrolling."""

import pytest

from tests.browser.driving import engine_ready
from tests.browser.playing import open_puzzle, overflowing

SIZES = [(320, 568), (568, 320), (360, 740), (390, 664), (390, 844), (768, 1024)]
LONGEST = {
    "cats": "The 4 cats of the lime, purple, orange and yellow regions can only go in columns 9, 10, 11 "
    "and 12. That leaves no room there for other cats.",
    "sudoku": "What if R3C4 were 3? That forces R3C7=6, R3C8=9, R8C7=7 and R6C8=8, and column 8 has no "
    "place for 7. So it is not 3.",
    "truth": "If the upper one is false and the lower one false, the first needs anything but 2 of the lit "
    "cells true, but the second needs anything but 1.",
}


@pytest.mark.parametrize("game", LONGEST)
def test_the_longest_hint_fits_its_card(page, url, game):
    open_puzzle(page, url, game)
    engine_ready(page)
    page.keyboard.press("h")
    page.locator(".say .primary").click()
    page.locator(".say p").evaluate("(words, text) => { words.firstChild.data = text }", LONGEST[game])
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert overflowing(page) == [], (width, height)
