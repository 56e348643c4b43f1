"""The manual's lines for using the core in another page, run as they stand."""

import json
import re
import shutil
from hashlib import sha256

from playwright.sync_api import expect

from build.runtime import PYODIDE, micropip_wheel
from build.steps import ROOT
from purrplex import api


def stock_pyodide(folder):
    """The npm package comes without micropip. PyPI's is the same release, packed to another hash."""
    shutil.copytree(PYODIDE, folder)
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    entry, wheel = lock["packages"]["micropip"], micropip_wheel()
    (folder / entry["file_name"]).write_bytes(wheel)
    entry["sha256"] = sha256(wheel).hexdigest()
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))


def test_the_manual_makes_a_puzzle_in_stock_pyodide(page, serve, site, tmp_path):
    [lines] = re.findall(r"```html\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text("utf-8"), re.DOTALL)
    [wheel] = site.glob("*.whl")
    shutil.copy(wheel, tmp_path)
    stock_pyodide(tmp_path / "pyodide")
    (tmp_path / "index.html").write_text(lines)
    server = serve(tmp_path, path="/mine/")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(server.url)
    rows = api.call("generate", {"game": "cats", "size": 7, "seed": "my page"})["rows"]
    expect(page.locator("body")).to_have_text("\n".join(rows), use_inner_text=True, timeout=60_000)
    assert [url for url in requests if not url.startswith(server.url)] == []
    assert wheel.name not in (site / "sw.js").read_text("utf-8")
