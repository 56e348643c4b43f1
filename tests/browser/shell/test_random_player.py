"""A seeded player who presses whatever is on the screen, and the things that must hold whatever it does."""

import json
import random
from functools import cache

import pytest

from purrplex import games
from purrplex.model.jobs import finish
from tests.browser.driving import until
from tests.browser.playing import PREFIX, reload, visit

KEYS = ["u", "Shift+z", "h", "h", "h", "r", "p", "n", "?", "Escape", "Space", "x", "c", "t", "f", "Backspace"]
KEYS += [*"123456789", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Tab"]

# Erasing is the one action that may lose progress, and a file chooser or a link leaves the page.
PICK = """([selector, chance]) => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const targets = [...scope.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({visibilityProperty: true}))
    .filter((each) => !each.matches(":disabled, .danger"));
  const target = targets[Math.floor(chance * targets.length)];
  target?.scrollIntoView({block: "nearest"});
  const box = target?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
SNAPSHOT = """() => ({
  storage: {...localStorage},
  screen: document.querySelector("dialog[open]")?.ariaLabel,
  cells: document.querySelectorAll("main [role=gridcell]").length,
  won: Boolean(document.querySelector(".win")),
  notice: document.querySelector(".notice")?.textContent,
  broken: /undefined|NaN|\\[object|{\\w+}/.exec(document.body.innerText)?.[0],
})"""
SETTLED = "document.querySelector('.stage')?.ariaBusy === 'false'"


@cache
def only_solution(game, rows, starters):
    rules = games.load(game)
    search = finish(rules.search(rules.parse(list(rows), json.loads(starters))))
    assert search.verdict == "unique"
    return search.solutions[0]


class Watcher:
    """Checks each snapshot against the one before."""

    def __init__(self):
        self.runs, self.records, self.screens = {}, {"levels": {}, "days": {}, "logs": {}}, set()

    def check(self, snapshot):
        assert (snapshot["notice"], snapshot["broken"]) == (None, None)
        slots = {
            key.removeprefix(PREFIX): json.loads(text)["data"] for key, text in snapshot["storage"].items()
        }
        self.run = run = slots["run:{game}:{mode}".format(**slots["current"])]
        puzzle = run["puzzle"]
        assert (snapshot["cells"], snapshot["won"]) == (len(puzzle["rows"]) ** 2, run["won"])
        starters = json.dumps(puzzle.get("starters", []))
        assert only_solution(puzzle["game"], tuple(puzzle["rows"]), starters) == puzzle["solution"]
        before = self.runs.get(run["id"], run)
        assert all(run[field] >= before[field] for field in ("ms", "hints", "assisted", "won"))
        assert run["log"][: len(before["log"])] == before["log"]
        assert set(run["confirmed"]) >= set(before["confirmed"])
        assert not before["won"] or run["ms"] == before["ms"]
        self.runs[run["id"]] = run
        self.check_records(slots.get("records", self.records))
        self.check_nothing_unfinished_is_gone(slots, snapshot["screen"])
        self.screens.add(snapshot["screen"])

    def check_records(self, records):
        assert set(records["levels"]) >= set(self.records["levels"])
        for game, days in self.records["days"].items():
            assert days.items() <= records["days"][game].items()
        for device, log in self.records["logs"].items():
            assert log["results"].items() <= records["logs"][device]["results"].items()
        self.records = records

    def check_nothing_unfinished_is_gone(self, slots, screen):
        held = {
            data.get("run", data)["id"]
            for name, data in slots.items()
            if name.startswith(("run:", "bookmark:"))
        }
        gone = [
            name
            for name, run in self.runs.items()
            if (run["log"] or run["hints"]) and not run["won"] and name not in held
        ]
        # Only the player removes one, in the bookmarks.
        assert not gone or screen in ("Bookmarks", "书签")
        for name in gone:
            del self.runs[name]


def act(page, dice, watcher):
    def spot(selector):
        return page.evaluate(PICK, [selector, dice.random()])

    roll = dice.random()
    if roll < 0.012:
        reload(page)
    elif roll < 0.03 and watcher.run["puzzle"]["game"] == "cats":
        size = len(watcher.run["puzzle"]["rows"])
        for row, column in enumerate(watcher.run["puzzle"]["solution"]):
            if not page.locator("dialog[open], .cover, .win").count():
                page.locator("main [role=gridcell]").nth(row * size + column).press("c")
    elif roll < 0.25:
        page.keyboard.press(dice.choice(KEYS))
    elif roll < 0.32 and (start := spot("[role=gridcell]")):
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*(spot("[role=gridcell]") or start))
        page.mouse.up()
    elif point := (roll < 0.55 and spot("[role=gridcell]")) or spot("button, [type=radio], [type=checkbox]"):
        page.mouse.click(*point)


@pytest.mark.parametrize(
    ("actions", "screens"), [(300, 4), pytest.param(5000, 18, marks=pytest.mark.release)]
)
def test_a_random_player_breaks_nothing(new_context, url, actions, screens):
    context = new_context(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    page = visit(context.new_page(), url)
    dice, watcher = random.Random(actions), Watcher()
    for _ in range(actions):
        until(page, SETTLED)
        watcher.check(page.evaluate(SNAPSHOT))
        act(page, dice, watcher)
    assert len(watcher.screens) >= screens
    assert len(watcher.runs) > actions // 100
