"""What phones do differently: WebKit's wasm-gc, the offline file, and sound after a screen lock."""

import shutil

import pytest
from playwright.sync_api import expect

from purrplex import api
from tests.browser.driving import PHONE, call, engine_ready, until
from tests.browser.engines import selenium_page
from tests.browser.playing import button, cell, open_menu, visit

IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko)"
AGENTS = {
    "iPhone": f"{IOS} Version/18.4 Mobile/15E148 Safari/604.1",
    "iPad": f"{MAC} Version/18.4 Safari/605.1.15",
    "Chrome on iOS": f"{IOS} CriOS/135.0.7049.83 Mobile/15E148 Safari/604.1",
    "Firefox on iOS": f"{IOS} FxiOS/137.0 Mobile/15E148 Safari/605.1.15",
    "Android": f"{ANDROID} Chrome/135.0.0.0 Mobile Safari/537.36",
}
REQUEST = {"game": "cats", "size": 7, "tier": "medium", "seed": "phones"}

# Tells the host of each small module that reaches the browser's own compiler, by the module's last export.
REPORT_COMPILED = """(() => {
  const { Module, compile } = WebAssembly;
  const report = (module) => (fetch(`/compiled/${Module.exports(module).at(-1)?.name}`), module);
  WebAssembly.compile = (bytes) => compile(bytes).then(report);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => report(new Module(bytes)) });
})();"""
FAIL_IN_A_WORKER = "if (!self.document) postMessage(null); else "
# The others are an empty module and a wrapper for a JavaScript function.
WITHOUT_GC = {"undefined", "f"}


@pytest.fixture
def gc_modules(site, serve, tmp_path):
    """Starts Python on a thread, has it make a puzzle, and names the wasm-gc modules that were compiled."""

    def run(page, thread):
        folder = shutil.copytree(site, tmp_path / "site")
        [script] = folder.glob("assets/script-*.js")
        source = REPORT_COMPILED + script.read_text("utf-8")
        script.write_text(f"{FAIL_IN_A_WORKER * (thread == 'main')}{{{source}}}", "utf-8")
        server = serve(folder)
        page.goto(server.url)
        engine_ready(page)
        assert call(page, "generate", **REQUEST) == api.call("generate", REQUEST)
        assert page.evaluate("purrplex.engine.value.thread") == thread
        compiled = {path.removeprefix("/compiled/") for path in server.requests if "/compiled/" in path}
        assert compiled
        return compiled - WITHOUT_GC

    return run


@pytest.mark.parametrize(
    ("agent", "thread"),
    [("iPhone", "main"), ("iPad", "worker"), ("Chrome on iOS", "worker"), ("Firefox on iOS", "worker")],
)
def test_no_browser_on_ios_compiles_wasm_gc(new_context, gc_modules, agent, thread):
    assert gc_modules(new_context(user_agent=AGENTS[agent]).new_page(), thread) == set()


@pytest.mark.parametrize(("agent", "thread"), [(None, "worker"), (None, "main"), ("Android", "worker")])
def test_the_real_webkit_compiles_none_under_any_name(gc_modules, tmp_path, page_errors, agent, thread):
    with selenium_page("webkit", tmp_path, page_errors, user_agent=AGENTS.get(agent)) as page:
        assert gc_modules(page, thread) == set()
        assert ("Android" in page.evaluate("navigator.userAgent")) == bool(agent)


def test_other_browsers_keep_both_helpers(new_context, gc_modules):
    page = new_context(user_agent=AGENTS["Android"]).new_page()
    assert gc_modules(page, "worker") == {"JsvError_Check", "trampoline_call"}


@pytest.fixture
def url(server):
    server.faults["*.wasm"] = "never"
    return server.url


def open_about(page):
    open_menu(page, "Settings")
    button(page, "About").click()


@pytest.mark.parametrize(("agent", "touch"), [("Android", True), ("iPad", False)], ids=["Android", "Mac"])
def test_the_offline_file_is_saved_under_its_name(new_context, url, site, agent, touch):
    page = visit(new_context(user_agent=AGENTS[agent], has_touch=touch).new_page(), url)
    open_about(page)
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download the offline file").click()
    assert saved.value.suggested_filename == "purrplex-offline.html"
    assert saved.value.path().read_bytes() == (site / "purrplex-offline.html").read_bytes()


@pytest.mark.parametrize("agent", ["iPhone", "iPad", "Chrome on iOS"])
def test_ios_is_not_offered_the_offline_file(new_context, url, agent):
    page = new_context(**PHONE, user_agent=AGENTS[agent]).new_page()
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})")
    open_about(visit(page, url))
    about = page.get_by_role("dialog", name="About")
    expect(about).to_contain_text("Add to Home Screen")
    expect(about).not_to_contain_text("offline file")


def test_sound_comes_back_after_a_screen_lock(page, url):
    page.add_init_script("""window.AudioContext = class extends AudioContext {
      constructor() { super(); window.audio = this; }
    }""")
    open_menu(visit(page, url), "Settings")
    page.get_by_label("Sound").check()
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
    cell(page, 0).click(delay=50)
    until(page, "window.audio?.state === 'running'", seconds=10)
    page.evaluate("audio.suspend()")
    cell(page, 2).click(delay=50)
    until(page, "audio.state === 'running'", seconds=10)
