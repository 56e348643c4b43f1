"""From a first visit to a win, in each browser engine and each form of the app."""

import pytest

from purrplex import api, games
from tests.browser.driving import board_ready, call, engine_ready, stored_offline, until
from tests.browser.engines import selenium_page
from tests.browser.examples import pinned
from tests.browser.playing import cats_of
from tests.browser.saves import PREFIX, current_run, stored

FORMS = ("hosted", "server stopped", "offline file")
ENGINES = ("chromium", "firefox", "webkit")
MENU, NEW = "(//header//button)[last()]", "(//header//button)[last() - 1]"
HINT = "//*[@class='controls']/button[contains(., 'Hint')]"


@pytest.fixture
def page(engine, new_context, page_errors, tmp_path):
    if engine == "chromium":
        yield new_context(service_workers="allow").new_page()
    else:
        with selenium_page(engine, tmp_path, page_errors) as page:
            yield page


@pytest.fixture
def app(page, engine, form, serve, offline_url):
    """The page, opened in this form with Python up."""
    requests = []
    if form == "offline file":
        if engine == "chromium":
            page.context.route(
                "http*://**", lambda route: (requests.append(route.request.url), route.abort())
            )
        launch(page, offline_url)
    else:
        server = serve(path="/purrplex/")
        launch(page, server.url)
        if form == "server stopped":
            stored_offline(page)
            server.stop()
            if engine == "chromium":
                page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            launch(page)
    engine_ready(page)
    assert page.evaluate("purrplex.engine.value.thread") == "worker"
    yield page
    if form == "offline file":
        loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
        assert [url for url in requests + loaded if not url.startswith(("blob:", "data:"))] == []


def launch(page, url=None):
    """Open an address, or the same one again."""
    page.goto(url or page.evaluate("location.href"))
    board_ready(page)


def click(page, xpath):
    page.click(f"xpath={xpath}")


def choose(page, label):
    click(page, f"//dialog[@open]//label[normalize-space() = '{label}' or . = '{label}×{label}']")


def tap(page, cell):
    click(page, f"(//main//*[@role='gridcell'])[{cell + 1}]")


def until_stored(page, slot, condition):
    until(page, f"[JSON.parse(localStorage['{PREFIX}{slot}'] ?? '0').data].some((data) => {condition})")


def until_playing(page, holds):
    """`holds` is a condition on the `puzzle` of the run that was saved last."""
    runs = f"Object.entries(localStorage).filter(([key]) => key.startsWith('{PREFIX}runs:'))"
    latest = f"{runs}.map(([, text]) => JSON.parse(text).data).sort((a, b) => b.at - a.at).slice(0, 1)"
    until(page, f"{latest}.some(({{puzzle}}) => {holds})")


def generate(page, game, size, tier):
    """Pick a game, size and tier as a player does, and return the puzzle that Python made for the pool."""
    if game != "cats":
        click(page, MENU)
        choose(page, {"sudoku": "Sudoku", "truth": "Truth grid"}[game])
        until_playing(page, f"puzzle.game === '{game}'")
    click(page, NEW)
    if game != "sudoku":
        choose(page, size)
    choose(page, tier.title())
    kind = f"{game}/classic/{size}/{tier}"
    until_stored(page, "pool", f"data?.['{kind}']?.length")
    made = stored(page, "pool")[kind][0]
    click(page, "//dialog[@open]//button[starts-with(., 'Play')]")
    until_playing(page, f"puzzle.fingerprint === '{made['fingerprint']}'")
    assert api.call("verify", made | {"size": size, "tier": tier})["rules"]
    return made


def take_a_hint(page):
    click(page, HINT)
    until(page, "document.querySelector('.controls .badge')?.textContent.startsWith('1')")
    for _ in range(10):
        if current_run(page)["moves"]:
            return
        click(page, HINT)
    pytest.fail("The hint made no move")


def finish(page, puzzle):
    """Enter the rest of the answer, after the one move that a hint made."""
    hinted = dict(current_run(page)["moves"][0])
    if puzzle["game"] == "cats":
        for cell in cats_of(puzzle):
            for _ in range(2 - hinted.get(cell, 0)):
                tap(page, cell)
    elif puzzle["game"] == "sudoku":
        for cell, digit in enumerate("".join(puzzle["solution"])):
            if "".join(puzzle["rows"])[cell] == "." and cell not in hinted:
                tap(page, cell)
                click(page, f"//*[@class='pad']//button[. = '{digit}']")
        click(page, "//*[@class='controls']/button[contains(., 'Check')]")
    else:
        for cell, truth in enumerate("".join(puzzle["solution"])):
            if truth == "T" and cell not in hinted:
                tap(page, cell)


def journey(page, game, size, tier):
    puzzle = generate(page, game, size, tier)
    take_a_hint(page)
    cells = "[...document.querySelectorAll('main [role=gridcell]')].map((cell) => cell.ariaLabel)"
    board = page.evaluate(cells)
    assert len(board) == size * size
    launch(page)
    assert page.evaluate(cells) == board
    finish(page, puzzle)
    until(page, "!!document.querySelector('.win')")
    assert current_run(page)["won"]
    assert current_run(page)["hints"] == 1


def replay(page, entries):
    for entry in entries:
        assert call(page, "generate", **entry["request"])["rows"] == entry["rows"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("engine", ["chromium"])
def test_an_11_by_11_is_generated_and_won(app):
    journey(app, "cats", 11, "medium")


@pytest.mark.parametrize("form", ["offline file"])
@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_smoke(app):
    replay(app, [pinned(game)[0] for game in games.NAMES])
    journey(app, "cats", 6, "easy")


@pytest.mark.release
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("engine", ENGINES)
def test_each_game_generates_hints_saves_and_is_won(app):
    replay(app, [entry for game in games.NAMES for entry in pinned(game)])
    for game, size, tier in (("cats", 8, "hard"), ("sudoku", 9, "easy"), ("truth", 5, "medium")):
        journey(app, game, size, tier)


@pytest.mark.release
@pytest.mark.parametrize("form", ["hosted", "offline file"])
@pytest.mark.parametrize("engine", ENGINES)
def test_without_workers_python_runs_in_the_page(page, form, server, offline_url):
    launch(page, server.url if form == "hosted" else offline_url)
    engine_ready(page)
    page.evaluate("""() => {
      Worker.prototype.postMessage = function () { setTimeout(() => this.onmessage({data: null})); };
    }""")
    replay(page, pinned("cats")[:1])
    assert page.evaluate("purrplex.engine.value.thread") == "main"
