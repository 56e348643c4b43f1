"""The installed app: the service worker's cache, a failed install, and an update."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from purrplex.cli.publishing import HOST_SETTINGS, RECORD
from tests.browser.driving import board_ready, call, chromium_path, engine_ready, stored_offline, until
from tests.browser.playing import labels, open_menu, place_cat, reload

CACHED = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) =>
  [name, (await (await caches.open(name)).keys()).map(({url}) => url)])))"""
NOT_CACHED = {"purrplex-offline.html", "sw.js", RECORD, *HOST_SETTINGS}


@pytest.fixture
def context(new_context):
    return new_context(service_workers="allow")


@pytest.fixture(scope="session")
def next_site(request, tmp_path_factory):
    """Another build, whose shell sets `window.isNext`."""
    folder, root = tmp_path_factory.mktemp("next"), request.config.rootpath
    entry = folder / "next.js"
    entry.write_text(f"import {json.dumps(str(root / 'web' / 'main.jsx'))}; window.isNext = true;")
    command = [sys.executable, "-m", "build", "--lenient", "--entry", entry, folder / "site"]
    subprocess.run(command, cwd=root, check=True)
    return folder / "site"


def install(page, server):
    page.goto(server.url)
    stored_offline(page)


def addresses(folder, server):
    paths = {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}
    return {
        server.url + path.removesuffix("index.html")
        for path in paths - NOT_CACHED
        if not path.endswith(".whl")
    }


def test_one_visit_stores_the_whole_version_and_downloads_the_wasm_once(page, serve, site):
    server = serve(path="/games/purrplex/", compress=True)
    install(page, server)
    [cached] = page.evaluate(CACHED).values()
    assert set(cached) == addresses(site, server)
    assert sum(path.endswith(".wasm") for path in server.requests) == 1

    server.requests.clear()
    page.evaluate(
        "fetch('icon.svg').then(() => fetch('other.txt')).then(() => fetch('purrplex-offline.html'))"
    )
    assert [path.removeprefix(server.path) for path in server.requests] == [
        "other.txt",
        "purrplex-offline.html",
    ]
    assert page.evaluate("fetch('icon.svg', {method: 'POST'}).then(({status}) => status)") == 501

    server.stop()
    page.goto(f"{server.url}index.html?from=a-friend")
    assert call(page, "generate", game="sudoku", seed="offline")["game"] == "sudoku"


@pytest.mark.parametrize("fault", ["missing", "cut"])
def test_a_failed_download_fails_the_install_and_leaves_nothing(page, server, fault):
    server.faults["*/icon-maskable.png"] = fault
    page.goto(server.url)
    engine_ready(page)
    while "/icon-maskable.png" not in server.requests:
        page.wait_for_timeout(25)
    until(page, "navigator.serviceWorker.getRegistration().then((found) => !found?.installing)")
    assert page.evaluate("navigator.serviceWorker.getRegistration().then((found) => !found?.active)")
    assert page.evaluate(CACHED) == {}

    server.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    stored_offline(page)


def test_an_update_waits_for_the_next_launch_and_keeps_the_game(context, page, server, site, next_site):
    install(page, server)
    page.evaluate("caches.open('another app').then(() => {})")
    untouched = labels(page)
    place_cat(page, 0)
    board = labels(page)
    assert board != untouched

    server.folder = next_site
    server.requests.clear()
    page.evaluate("navigator.serviceWorker.oncontrollerchange = () => { window.isUpdated = true; }; 0")
    page.evaluate("dispatchEvent(new Event('online'))")
    until(page, "window.isUpdated")
    assert not any(path.endswith(".wasm") for path in server.requests)
    server.stop()
    context.new_cdp_session(page).send("Network.clearBrowserCache")

    second = context.new_page()
    second.goto(server.url)
    engine_ready(second)
    open_menu(page, "Settings")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    assert [tab.evaluate("window.isNext") for tab in (page, second)] == [None, True]

    second.close()
    reload(page)
    assert page.evaluate("window.isNext")
    assert labels(page) == board
    until(page, "caches.keys().then(({length}) => length === 2)")
    caches = page.evaluate(CACHED)
    assert caches.pop("another app") == []
    assert [set(cached) for cached in caches.values()] == [addresses(next_site, server)]


def test_an_open_app_finds_an_update_when_it_returns_to_the_front(page, serve, site, next_site):
    server = serve(next_site)
    install(page, server)
    call(page, "ping")
    expect(page.locator(".notice")).to_have_count(0)

    server.folder = site
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    expect(page.locator(".notice")).to_contain_text("A new version is ready")
    server.stop()
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    board_ready(page)
    assert page.evaluate("window.isNext") is None


def test_a_failed_update_leaves_the_old_version_whole(page, server, next_site):
    install(page, server)
    before = page.evaluate(CACHED)
    server.folder = next_site
    server.faults["/assets/*.js"] = "missing"
    outcome = page.evaluate("""async () => {
      const {installing} = await (await navigator.serviceWorker.getRegistration()).update();
      return new Promise((resolve) => { installing.onstatechange = () => resolve(installing.state); });
    }""")
    assert outcome == "redundant"
    assert page.evaluate(CACHED) == before


def test_chromium_finds_the_site_installable(playwright, serve, tmp_path):
    # A private window never is, so this takes a real profile.
    options = {"executable_path": path} if (path := chromium_path(whole=True)) else {"channel": "chromium"}
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as profile:
        page = profile.new_page()
        install(page, serve(path="/sub/"))
        session = profile.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        page.goto(f"{page.url}icon.svg")
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"]
