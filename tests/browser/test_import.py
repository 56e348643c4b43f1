import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.bringing import (
    IMPOSSIBLE,
    SEVERAL,
    UNIQUE,
    choose,
    drawn_rows,
    open_import,
    squares,
    transfer,
    type_in,
    verdict,
)
from tests.browser.driving import PHONE
from tests.browser.playing import accessibility_faults, button, cell, visit
from tests.browser.saves import current_run, other_runs
from tests.reading.samples import SUDOKU, TRUTH


def png(mode, size):
    file = io.BytesIO()
    Image.new(mode, size).save(file, "PNG")
    return file.getvalue()


def playing(page):
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("main")).to_contain_text("Your board")
    return current_run(page)


def test_text_gets_its_verdict_and_a_unique_board_is_played(page, server):
    visit(page, server.url)
    cell(page, 0).click()
    before = current_run(page)
    open_import(page)
    assert accessibility_faults(page) == []

    transfer(page, "drop", "\n".join(IMPOSSIBLE))
    expect(verdict(page)).to_contain_text("No solution")
    button(page, "Back").click()
    expect(page.locator("textarea")).to_have_value("\n".join(IMPOSSIBLE))

    type_in(page, "\n".join(SEVERAL))
    expect(verdict(page)).to_contain_text("More than one solution")
    cats = page.locator("dialog [role=gridcell]:has(.cat)")
    first = cats.evaluate_all("all => all.map((cell) => cell.ariaLabel)")
    page.get_by_label("Solution 2").check()
    second = cats.evaluate_all("all => all.map((cell) => cell.ariaLabel)")
    assert len(first) == len(second) > 1
    assert set(first).isdisjoint(second)
    assert accessibility_faults(page) == []
    button(page, "Back").click()

    transfer(page, "paste", "\n".join(TRUTH))
    expect(page.locator("dialog h2")).to_have_text("Truth grid")
    expect(squares(page)).to_have_count(16)
    button(page, "Back").click()

    transfer(page, "paste", "\n".join(["Today", *UNIQUE, "", ".....", "..x..", *["....."] * 3]))
    expect(verdict(page)).to_contain_text("Exactly one solution5×5 · ")
    button(page, "Play").click()
    run = playing(page)
    assert (run["puzzle"]["rows"], run["moves"]) == (UNIQUE, [[[7, 1]]])
    assert before["moves"] in [run["moves"] for run in other_runs(page)]

    open_import(page)
    choose(page, "two.csv", ("." * 80 + "1\n" + "".join(SUDOKU)).encode(), "text/csv")
    expect(verdict(page)).to_contain_text("More than one solution")
    button(page, "Next board").click()
    expect(verdict(page)).to_contain_text("Exactly one solution")
    button(page, "Explain a step").click()
    expect(page.locator("main [role=gridcell]")).to_have_count(81)
    expect(page.locator(".coach")).to_contain_text("row")
    assert playing(page)["puzzle"]["rows"] == SUDOKU


def test_bad_input_is_named_and_changes_nothing(new_context, server):
    page = visit(new_context(**PHONE, color_scheme="dark").new_page(), server.url)
    cell(page, 0).tap()
    before = current_run(page)["moves"]
    open_import(page)
    fault = page.locator("dialog .error")

    type_in(page, "AABB\nACB\nCCDB\nCDDD")
    expect(fault).to_have_text("Row 2 has 3 cells, the others 4.")
    assert accessibility_faults(page) == []
    type_in(page, "A,A,B,B\nA,C,B,B\nC,C,D,B\nC,D,D,<img src=y>")
    expect(fault).to_contain_text("“<IMG SRC=Y>”")
    type_in(page, "\n".join(["A" * 21] * 21))
    expect(fault).to_contain_text("larger than 20×20")
    transfer(page, "paste", "x" * 1_000_001)
    expect(fault).to_contain_text("over 1 MB")
    expect(page.locator("textarea")).to_have_value("\n".join(["A" * 21] * 21))
    for name, content, kind, words in [
        ("huge.png", png("1", (8000, 7000)), "image/png", "over 50 megapixels"),
        ("long.txt", b"x" * 1_000_001, "text/plain", "over 1 MB"),
        ("torn.png", b"\x89PNG and no more", "image/png", "could not be opened"),
        ("blank.png", png("RGB", (300, 300)), "image/png", "No board was found in this picture"),
        ("sheet.xlsx", b"PK\x03\x04\xff\xfe\x80", "application/zip", "neither a picture nor UTF-8 text"),
    ]:
        choose(page, name, content, kind)
        expect(fault).to_contain_text(words)

    choose(page, "save.json", json.dumps({"format": "purrplex-backup"}).encode(), "application/json")
    expect(page.locator("dialog h2")).to_contain_text("Backup")
    assert current_run(page)["moves"] == before


def test_the_box_tells_what_it_left_and_is_free_for_the_next_board(page, server):
    visit(page, server.url)
    open_import(page)
    box = page.locator("textarea")
    expect(box).to_have_attribute("autocorrect", "off")
    transfer(page, "paste", "\n".join(["Today", *UNIQUE, "", *UNIQUE[:4], "", *SEVERAL]))
    expect(page.locator("dialog .error")).to_have_text(
        "Line 8: There are 4 rows of 5 cells, but a board is square."
    )
    expect(page.locator(".import-note")).to_contain_text("Line 1 was not read as part of a board: “Today”.")
    assert accessibility_faults(page) == []
    button(page, "Open the other 2").click()
    expect(verdict(page)).to_contain_text("Exactly one solution")
    button(page, "Back").click()

    box.focus()
    transfer(page, "paste", "\n".join(SUDOKU))
    button(page, "Play").click()
    assert playing(page)["puzzle"]["rows"] == SUDOKU
    open_import(page)
    expect(box).to_have_value("")

    button(page, "Back").click()
    expect(page.locator("dialog .tile").first).to_be_visible()
    transfer(page, "paste", "\n".join(TRUTH))
    expect(page.locator("dialog h2")).to_have_text("Truth grid")
    transfer(page, "paste", f"{'Here you are. ' * 80}“purrplex-save:abc”")
    expect(page.locator("dialog h2")).to_contain_text("Backup")


def test_real_screenshots_lead_to_an_explained_step(new_context, server, corpus):
    page = visit(new_context(**PHONE).new_page(), server.url)
    open_import(page)
    expected = json.loads((corpus / "screenshots/expected.json").read_text())
    for name in ("coloured-page.png", "plain-page.png", "part-solved.png"):
        choose(page, name, (corpus / "screenshots" / name).read_bytes(), "image/png")
        expect(verdict(page)).to_contain_text("Exactly one solution")
        assert drawn_rows(page) == expected[name]
        if name != "part-solved.png":
            button(page, "Back").click()
    expect(page.get_by_role("img", name="Your picture")).to_be_visible()
    button(page, "Explain a step").click()
    expect(page.locator(".coach")).to_contain_text("row 8, column 5")
    assert [value for _, value in playing(page)["moves"][0]].count(2) == 6


@pytest.mark.parametrize("permitted", [True, False])
def test_the_paste_button(new_context, server, permitted):
    permissions = ["clipboard-read", "clipboard-write"] if permitted else []
    page = visit(new_context(permissions=permissions).new_page(), server.url)
    open_import(page)
    if permitted:
        page.evaluate("text => navigator.clipboard.writeText(text)", "/".join(UNIQUE))
    button(page, "Paste").click()
    expect(page.locator("dialog")).to_contain_text(
        "Exactly one solution" if permitted else "Paste into the box"
    )
