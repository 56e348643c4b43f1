"""Puts the static site together, the offline file included."""

import gzip
import json
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from build import artwork, limits
from build.limits import Measure
from build.notices import notices
from build.page import hosted_page, integrity, offline_page
from build.runtime import core_wheel, engine_files
from build.steps import ROOT, cached, digest, files_in, gzipped, node
from purrplex.cli.website import OFFLINE_FILE

ENTRY = ROOT / "web" / "main.jsx"
# The archives are not named .gz, which some hosts would unpack on the way.
SUFFIXES = {"script": "js", "wasm": "wasm", "stdlib": "bin", "core": "bin"}


class Site(NamedTuple):
    files: dict[str, bytes]
    measures: list[Measure]
    outside: list[str]

    @property
    def faults(self) -> list[str]:
        over = [f"Over budget, {measure}" for measure in self.measures if measure.over]
        return over + [f"The offline file names an outside address: {address}" for address in self.outside]


def build_site(entry: Path = ENTRY) -> Site:
    packed = engine_files()
    plain = packed | {name: gzip.decompress(packed[name]) for name in ("script", "wasm")}
    paths = {name: f"assets/{name}-{digest(packed[name])}.{suffix}" for name, suffix in SUFFIXES.items()}
    modules, data = _data()
    data_folder = f"assets/data-{digest(*data, *data.values())}"
    data = {f"{data_folder}/{name}": content for name, content in data.items()}
    font, icons = artwork.font(), artwork.icons()

    def shell(form: str, engine: Mapping[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes]]:
        """The shell's scripts for one form of the app, and the assets that they load."""
        listed = {name: {"path": path, "size": len(engine[name])} for name, path in paths.items()}
        defines = {"OFFLINE_FILE": form == "offline", "ASSETS": {"data": data_folder, "engine": listed}}
        scripts = _bundle(form, entry=str(entry), defines=defines, modules=modules)
        return scripts, data | {path: engine[name] for name, path in paths.items()}

    scripts, assets = shell("hosted", plain)
    first = [f"assets/{name}" for name in json.loads(scripts.pop("first.json"))]
    font_path = f"assets/nunito-{digest(font)}.woff2"
    page = hosted_page(first, font_path).encode()
    files = assets | icons | {f"assets/{name}": script for name, script in scripts.items()}
    files |= {font_path: font, "manifest.webmanifest": (ROOT / "web" / "manifest.webmanifest").read_bytes()}
    precache = {
        "version": digest(page, ROOT / "web" / "sw.js", *files, *files.values()),
        "script": first[0],
        "files": {path: integrity(content) for path, content in files.items()},
    }
    files |= _bundle("sw", defines={"PRECACHE": precache}) | {"index.html": page}

    scripts, payload = shell("offline", packed)
    parts = scripts["offline.js"].decode(), plain["script"], font, icons["icon.svg"]
    offline = offline_page(*parts, payload).encode()
    readable = [offline_page(*parts, {}), plain["script"].decode(), notices()]

    measures = [
        Measure(limits.FIRST_LOAD, limits.transferred([page, font, *(files[path] for path in first)])),
        Measure(limits.CACHED, limits.transferred(files.values())),
        Measure(limits.OFFLINE_FILE, len(offline)),
    ]
    files |= files_in(ROOT / "web" / "hosting") | core_wheel() | {OFFLINE_FILE: offline}
    return Site(files, measures, limits.outside_addresses("\n".join(readable)))


def _bundle(target: str, **settings: object) -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        node("bundle.js", target, folder, **settings)
        return files_in(Path(folder))


def _data() -> tuple[object, dict[str, bytes]]:
    """The modules that the shell imports as `purrplex:<name>`, and each piece of site data gzipped."""
    patterns = ("purrplex/**/*.py", "purrplex/**/*.json", "build/*.py", "libraries/*.jsonl")
    sources = [file for pattern in patterns for file in sorted(ROOT.glob(pattern))]
    data = cached("data", sources, _write_data)
    return json.loads(data.pop("modules.json")), data | {"notices.bin": _packed(notices())}


def _write_data(out: Path) -> None:
    from build.site_data import catalogue, offers, site_data

    (out / "modules.json").write_text(json.dumps({"catalogue": catalogue(), "offers": offers()}))
    for name, value in site_data().items():
        (out / f"{name}.bin").write_bytes(_packed(value))


def _packed(value: object) -> bytes:
    return gzipped(json.dumps(value, separators=(",", ":")).encode())
