"""Plays the game in a page as a person would, and reads or plants what it stores."""

import json
from pathlib import Path

from playwright.sync_api import expect

from purrplex import api

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PREFIX = "purrplex:v1:"
FILL_STORAGE = """(room) => {
  localStorage.room = "x".repeat(room);
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
  localStorage.room = "";
}"""


def wait_for_board(page):
    """By the board itself, because Playwright's clock hides performance marks."""
    page.locator("main [role=grid]").wait_for(timeout=60_000)


def visit(page, url):
    page.goto(url)
    wait_for_board(page)
    return page


def reload(page):
    page.reload()
    wait_for_board(page)


def stored(page, name):
    """The data in one slot, or None."""
    text = page.evaluate("key => localStorage.getItem(key)", PREFIX + name)
    return text and json.loads(text)["data"]


def current_run(page):
    current = stored(page, "current")
    return stored(page, f"run:{current['game']}:{current['mode']}")


def envelope(data):
    return json.dumps({"v": 1, "epoch": None, "data": data})


def plant(page, url, slots):
    """Open the game with these slots in storage. A string is stored as it is."""
    page.goto(f"{url}manifest.webmanifest" if url.endswith("/") else url)
    texts = {PREFIX + name: data if isinstance(data, str) else envelope(data) for name, data in slots.items()}
    page.evaluate("texts => Object.entries(texts).forEach((entry) => localStorage.setItem(...entry))", texts)
    return visit(page, url)


def new_run(puzzle, mode="endless", **more):
    return {
        "id": "planted",
        "mode": mode,
        "opened": "2027-01-02",
        "puzzle": puzzle,
        "moves": [],
        "cursor": 0,
        "log": [],
        "confirmed": [],
        "extra": {},
        "hints": 0,
        "assisted": False,
        "ms": 0,
        "won": False,
        **more,
    }


def slots_for(run):
    game, mode = run["puzzle"]["game"], run["mode"]
    return {"current": {"game": game, "mode": mode}, f"run:{game}:{mode}": run}


def open_puzzle(page, url, game="cats", slots=None, **request):
    """Open the game on a puzzle made here from a `generate` request, and return the puzzle."""
    puzzle = api.call("generate", {"game": game, "seed": "page", **request})
    plant(page, url, slots_for(new_run(puzzle)) | (slots or {}))
    return puzzle


def cell(page, number):
    return page.locator("main [role=gridcell]").nth(number)


def labels(page):
    return page.locator("main [role=gridcell]").evaluate_all("all => all.map((cell) => cell.ariaLabel)")


def button(page, name):
    """By the start of its name. While a dialog is open, only one of its own."""
    scope = page.locator("dialog[open]").last if page.locator("dialog[open]").count() else page
    return scope.get_by_role("button", name=name).first


def open_menu(page, tile=None):
    """Open the menu, and from it the panel or action with this label."""
    page.locator(".top button").last.click()
    expect(page.locator("dialog.menu")).to_be_visible()
    if tile:
        button(page, tile).click()
        expect(page.locator("dialog.menu")).to_have_count(0)


def place_cat(page, number):
    cell(page, number).click(click_count=2)


def cats_of(puzzle):
    """The cells of the solution that are not given."""
    given = puzzle.get("starters", [])
    size = len(puzzle["rows"])
    return [
        row * size + column for row, column in enumerate(puzzle["solution"]) if [row, column] not in given
    ]


def win_cats(page):
    for number in cats_of(current_run(page)["puzzle"]):
        place_cat(page, number)
    expect(page.locator(".win")).to_be_visible()


def accessibility_faults(page):
    """What axe-core finds on the screen as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    return [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found]


def overflowing(page):
    """The parts of the play screen that reach outside the viewport or have to scroll."""
    return page.evaluate("""[...document
      .querySelectorAll("html, .top > *, main > *, .coach *, .tool")]
      .filter((part) => {
        const box = part.getBoundingClientRect();
        const outside = Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1;
        return outside || (part.matches("html, .say p") && part.scrollHeight > part.clientHeight + 2);
      })
      .map((part) => part.className || part.tagName)""")


def cells_now(page):
    """Cell -> value, as the saved moves give them, without the empty ones."""
    run = current_run(page)
    values = {number: value for move in run["moves"][: run["cursor"]] for number, value in move}
    return {number: value for number, value in values.items() if value}


def storage(page):
    return page.evaluate("({...localStorage})")


def set_hidden(page, hidden):
    """Headless tabs are always visible, so this tells the page what a browser would."""
    page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def expect_title(page, text):
    expect(page.locator(".status .what")).to_contain_text(text)
    expect(page.locator(".stage")).to_have_attribute("aria-busy", "false")


def next_puzzle(page):
    """Press N, and return the run that it brings."""
    page.keyboard.press("n")
    expect(page.locator(".stage")).to_have_attribute("aria-busy", "false")
    return current_run(page)
