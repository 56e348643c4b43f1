"""Reads what the game stores, by docs/formats.md alone, and plants progress for it to find."""

import json
from collections import defaultdict

PREFIX = "purrplex:v2:"
OLD_PREFIX = "purrplex:v1:"
FILL_STORAGE = """(room) => {
  localStorage.room = "x".repeat(room);
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
  localStorage.room = "";
}"""
REPLACE_STORAGE = """async (texts) => {
  localStorage.clear();
  Object.assign(localStorage, texts);
  await new Promise((done) => { indexedDB.deleteDatabase("purrplex").onsuccess = done; });
}"""


def storage(page):
    return json.loads(page.evaluate("JSON.stringify(localStorage)"))


def stored(page, name):
    """The data in one slot, or None."""
    text = page.evaluate("key => localStorage.getItem(key)", PREFIX + name)
    return text and json.loads(text)["data"]


def progress_in(texts):
    """Family -> id -> entry, of what is readable."""
    families = defaultdict(dict)
    for key, text in texts.items():
        family, _, name = key.removeprefix(PREFIX).rstrip("~").partition(":")
        if key.startswith(PREFIX) and name and text.startswith('{"v":2,"epoch"'):
            families[family][name] = json.loads(text)["data"]
    return families


def progress(page):
    return progress_in(storage(page))


def steps_to(stretches, point):
    stretch = stretches.get(point["stretch"])
    return steps_to(stretches, stretch["after"]) + stretch["steps"][: point["steps"]] if stretch else []


def run_at(entries, name, point=None):
    """A run as it stands at a point of its history, by default where it was left."""
    saved = entries["runs"][name]
    steps = steps_to(entries["stretches"], point or saved["point"])
    moves, cursor, log, board = [], 0, [], {}
    for step in steps:
        if "marks" in step:
            moves, cursor = [*moves[:cursor], step["marks"]], cursor + 1
        cursor = step.get("cursor", cursor)
        before, board = board, dict(mark for move in moves[:cursor] for mark in move)
        if changed := [cell for cell in sorted(before | board) if before.get(cell, 0) != board.get(cell, 0)]:
            log.append([step["ms"], [[cell, board.get(cell, 0)] for cell in changed]])
    result = next((step["result"] for step in steps if "result" in step), saved.get("recalled"))
    return {field: saved[field] for field in saved.keys() - {"at", "point", "paused"}} | {
        "id": name,
        "steps": steps,
        "log": log,
        "moves": moves,
        "cursor": cursor,
        "confirmed": [cell for step in steps for cell in step.get("confirmed", [])],
        "hints": len(saved["hints"]),
        "assisted": saved.get("assisted", False),
        "result": result,
        "won": bool(result),
    }


def latest_run(entries):
    return run_at(entries, max(entries["runs"], key=lambda name: entries["runs"][name]["at"]))


def current_run(page):
    return latest_run(progress(page))


def other_runs(page):
    """Those that are not on the table, each where it was left."""
    entries = progress(page)
    return [run_at(entries, name) for name in entries["runs"] if name != latest_run(entries)["id"]]


def records(page):
    entries = progress(page)
    return {family: entries[family] for family in ("levels", "days", "logs")}


def cells_now(page):
    """Cell -> value, as the saved moves give them, without the empty ones."""
    run = current_run(page)
    values = {number: value for move in run["moves"][: run["cursor"]] for number, value in move}
    return {number: value for number, value in values.items() if value}


def envelope(data):
    return json.dumps({"v": 1, "epoch": None, "data": data})


def put_in_storage(page, url, slots):
    """Leave only these slots, of format 1 as that is shorter. Strings and whole keys are not wrapped."""
    page.goto(f"{url}manifest.webmanifest" if url.endswith("/") else url)
    texts = {}
    for name, data in slots.items():
        key = name if name.startswith("purrplex:") else OLD_PREFIX + name
        texts[key] = data if isinstance(data, str) else envelope(data)
    page.evaluate(REPLACE_STORAGE, texts)


def slot(name, data):
    """A slot of the present format, for planting."""
    return {PREFIX + name: json.dumps({"v": 2, "epoch": 0, "data": data}, separators=(",", ":"))}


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
