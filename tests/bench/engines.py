"""Times API calls where they run. Each engine gives (milliseconds, refusal code or None) for each call."""

import json
from base64 import b64encode
from contextlib import contextmanager
from time import perf_counter

from purrplex import api
from purrplex.model.words import Refusal
from tests.browser.driving import engine_ready
from tests.browser.playing import visit

TIME_CALLS = """async ([name, text]) => {
  const cause = ({ code, message }) => (code === "engine.raised" ? message : code);
  const timings = [];
  for (const args of JSON.parse(text)) {
    if (args.bytes) args.bytes = Uint8Array.from(atob(args.bytes), (letter) => letter.charCodeAt(0));
    // A player's call arrives at any point of a background slice.
    if (window.filling) await new Promise((resume) => setTimeout(resume, Math.random() * 15));
    const started = performance.now();
    const code = await window.purrplex.call(name, args).then(() => null, cause);
    timings.push([performance.now() - started, code]);
  }
  return timings;
}"""

FILL = """() => {
  window.filling = new AbortController();
  const options = { background: true, signal: window.filling.signal };
  const request = { game: "cats", size: 14, tier: "expert" };
  const fill = () => window.purrplex.call("generate", request, options).then(fill, () => {});
  fill();
}"""


class Engine:
    def times(self, name, calls, refusal=None):
        """The milliseconds of calls that must all succeed, or all end in this refusal."""
        timings = self.timings(name, calls)
        codes = {code for _, code in timings}
        assert codes <= {refusal}, f"{name} in {self.name} ended in {codes}"
        return [ms for ms, _ in timings]

    def warm_times(self, name, calls, refusal=None):
        """The same, once the call's modules are imported."""
        return self.times(name, calls[:1] + calls, refusal)[1:]


class CPython(Engine):
    name = "CPython"

    def timings(self, name, calls):
        return [self._timing(name, args) for args in calls]

    def _timing(self, name, args):
        started, code = perf_counter(), None
        try:
            api.call(name, args)
        except Refusal as refusal:
            code = refusal.message.key
        return 1000 * (perf_counter() - started), code


class Chromium(Engine):
    name = "Chromium"

    def __init__(self, page, url):
        self.page = visit(page, url)
        engine_ready(page)

    def timings(self, name, calls):
        text = json.dumps(calls, default=lambda raw: b64encode(raw).decode())
        return self.page.evaluate(TIME_CALLS, [name, text])

    def heap_megabytes(self):
        return self.page.evaluate("window.purrplex.heapBytes") / 2**20

    @contextmanager
    def filling(self):
        """The slowest kind of puzzle is made in the background all the while, as for the pool."""
        self.page.evaluate(FILL)
        yield
        self.page.evaluate("window.filling = window.filling.abort()")
