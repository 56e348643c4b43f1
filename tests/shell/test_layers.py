"""The shell's imports point one way, and only its list of games names one."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

from purrplex import games

WEB = Path(__file__).parents[2] / "web"
# Each may import from those on later lines.
LAYERS = [
    ["main.jsx"],
    ["app"],
    ["games"],
    ["panels"],
    ["play"],
    ["board"],
    ["kit"],
    ["words.js", "install.js", "sw.js"],
    ["store", "engine"],
    ["assets.js", "words-zh.js"],
]
DEPTHS = {part: depth for depth, parts in enumerate(LAYERS) for part in parts}
SOURCES = [file for file in WEB.rglob("*") if file.suffix in (".js", ".jsx")]


def imports_of(file):
    text = re.sub(r"/\*\*.*?\*/", "", file.read_text("utf-8"), flags=re.DOTALL)
    paths = re.findall(r'(?:from |import |import\()["`](\.[^"`]+)', text)
    found = [(file.parent / path).resolve() for path in paths]
    return [path for path in found if path.is_relative_to(WEB)]


def parts(file):
    return file.relative_to(WEB).parts


def test_imports_point_down_and_no_game_imports_another():
    edges = [(parts(file), parts(target)) for file in SOURCES for target in imports_of(file)]
    assert len(edges) > 500
    assert [(a, b) for a, b in edges if a[0] != b[0] and DEPTHS[a[0]] >= DEPTHS[b[0]]] == []
    assert [(a, b) for a, b in edges if a[0] == b[0] == "games" and a[1] not in ("index.js", b[1])] == []


def test_no_files_import_each_other_in_a_circle():
    order = TopologicalSorter({file: imports_of(file) for file in SOURCES}).static_order()
    assert set(order) >= set(SOURCES)


def test_no_shared_file_names_a_game():
    shared = [file for file in WEB.rglob("*") if file.suffix in (".js", ".jsx", ".ts", ".css")]
    named = re.compile(rf"\b({'|'.join(games.NAMES)})\b", re.IGNORECASE)
    texts = {parts(file): file.read_text("utf-8") for file in shared if parts(file)[0] != "games"}
    naming = [path for path, text in texts.items() if named.search(text)]
    # The old format's levels and drawing did not say whose they were.
    assert naming == [("store", "format-1.js")]
