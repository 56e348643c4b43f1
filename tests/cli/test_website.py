"""`play` and `export`, over a small stand-in for the site. tests/building/test_wheel.py runs the real one."""

import shutil
import socket
from functools import partial
from pathlib import Path
from threading import Thread
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from purrplex.cli import play, publishing, website
from purrplex.cli.main import main
from tests.cli.disks import room

FILES = {
    "index.html": "page",
    "sw.js": "worker",
    "purrplex-offline.html": "all",
    "assets/a.wasm": "wasm",
    "wrangler.jsonc": "settings",
}


@pytest.fixture(autouse=True)
def package(monkeypatch, tmp_path):
    fill(tmp_path / "site", FILES)
    monkeypatch.setattr(website, "PACKAGE", tmp_path)


def fill(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != publishing.RECORD)
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def test_play_serves_the_site_on_loopback_and_opens_it(monkeypatch, capsys):
    servers, seen = [], {}
    listen = play._listen

    def browse(address):
        try:
            stale = {"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"}
            page, wasm = urlopen(Request(address, headers=stale)), urlopen(f"{address}assets/a.wasm")
            seen.update(address=address, page=page.read(), page_cache=page.headers["Cache-Control"])
            seen.update(wasm=wasm.headers["Content-Type"], wasm_cache=wasm.headers["Cache-Control"])
            urlopen(f"{address}assets/b.wasm")
        except HTTPError as error:
            seen.update(missing=(error.code, error.headers["Cache-Control"]))
        finally:
            servers[0].shutdown()

    monkeypatch.setattr(play, "_listen", lambda port: servers.append(listen(port)) or servers[0])
    monkeypatch.setattr(play.webbrowser, "open", browse)
    assert main(["play", "--port", "0"]) == 0
    assert seen == {
        "address": "http://{}:{}/".format("127.0.0.1", servers[0].server_port),
        "page": b"page",
        "page_cache": "no-cache",
        "wasm": "application/wasm",
        "wasm_cache": "max-age=31536000, immutable",
        "missing": (404, "no-cache"),
    }
    assert servers[0].server_address[0] == "127.0.0.1"
    assert seen["address"] in capsys.readouterr().out


def test_play_names_a_busy_or_impossible_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port, cause in ((taken.getsockname()[1], "in use"), (70000, "65535")):
            assert main(["play", "--port", str(port)]) == 2
            [line] = capsys.readouterr().err.splitlines()
            assert str(port) in line
            assert cause in line


@pytest.fixture
def ask(tmp_path):
    """Sends one request line to the server of `play`, and gives the head of the reply."""
    with website.Server(
        (website.LOOPBACK, 0), partial(website.Handler, directory=tmp_path / "site")
    ) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

        def send(line):
            with socket.create_connection(server.server_address) as connection:
                connection.sendall(f"{line} HTTP/1.0\r\n\r\n".encode("latin-1"))
                return connection.makefile("rb").read().partition(b"\r\n\r\n")[0].decode()

        yield send
        server.shutdown()


@pytest.mark.parametrize("method", ["GET", "HEAD"])
@pytest.mark.parametrize(
    "path",
    ["/%00", "/\0", "/assets/%00/", "/index.html%00.js", "/%ed%a0%80", "/%ff", "/" + "n" * 5000, "/assets/"],
    ids=lambda path: ascii(path[:20]),
)
def test_play_finds_nothing_at_an_address_that_is_no_file(ask, capsys, method, path):
    assert ask(f"{method} {path}").startswith("HTTP/1.0 404")
    assert capsys.readouterr().err == ""


def test_play_never_lets_the_page_be_kept_for_a_year(ask):
    assert "Cache-Control: no-cache" in ask("GET /?from=/assets/")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "new" / "public"


@pytest.fixture
def release(tmp_path):
    """Installs another version, in which every file differs, and returns its files."""

    def install(version):
        shutil.rmtree(tmp_path / "site")
        files = {path.replace("a.wasm", f"{version}.wasm"): text + version for path, text in FILES.items()}
        fill(tmp_path / "site", files)
        return files

    return install


def test_export_writes_the_site_and_updates_it_beside_other_files(purrplex, folder, release):
    assert purrplex("export", folder).status == 0
    assert contents(folder) == FILES
    fill(folder, {"CNAME": "mine"})
    newer = release("2")
    assert purrplex("export", folder)[::2] == (0, "")
    assert contents(folder) == FILES | newer | {"CNAME": "mine"}


def test_export_keeps_edited_host_settings_and_says_so(purrplex, folder, release):
    purrplex("export", folder)
    fill(folder, {"wrangler.jsonc": "my domain"})
    for version in "23":
        newer = release(version)
        assert purrplex("export", folder)[::2] == (0, "Kept your own wrangler.jsonc.\n")
        assert contents(folder).items() >= (newer | {"wrangler.jsonc": "my domain"}).items()


@pytest.mark.parametrize("name", ["index.html", "sw.js", "purrplex-offline.html"])
def test_export_changes_nothing_where_a_file_of_the_game_was_edited(purrplex, folder, release, name):
    purrplex("export", folder)
    fill(folder, {name: "edited"})
    release("2")
    assert f": {name}." in purrplex("export", folder).refusal()
    assert contents(folder) == FILES | {name: "edited"}


def test_export_replaces_no_one_elses_files(purrplex, folder):
    mine = {
        "index.html": "mine",
        "sw.js": "mine too",
        "purrplex-offline.html": FILES["purrplex-offline.html"],
    }
    fill(folder, mine)
    assert "index.html and sw.js" in purrplex("export", folder).refusal()
    assert "index.html" in purrplex("export", folder / "index.html").refusal()
    assert contents(folder) == mine
    assert not (folder / publishing.RECORD).exists()


@pytest.mark.parametrize("make", [Path.mkdir, lambda path: path.symlink_to("elsewhere")])
def test_export_replaces_no_folder_or_link(purrplex, folder, make):
    folder.mkdir(parents=True)
    make(folder / "index.html")
    assert "index.html" in purrplex("export", folder).refusal()
    assert [entry.name for entry in folder.iterdir()] == ["index.html"]


def test_an_export_that_runs_out_of_room_leaves_the_old_site(purrplex, folder, release, tmp_path):
    purrplex("export", folder)
    release("2")
    fill(tmp_path / "site", {"sw.js": "large" * 10_000})
    with room(10_000):
        assert "sw.js" in purrplex("export", folder).refusal()
    assert contents(folder) == FILES


def test_an_export_that_is_cut_short_can_be_updated(purrplex, folder, release, monkeypatch):
    purrplex("export", folder)
    release("2")
    replace = Path.replace

    def interrupted(draft, target):
        if target.name == "index.html":
            raise KeyboardInterrupt
        replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", interrupted)
        assert purrplex("export", folder).status == 130
    assert contents(folder)["assets/2.wasm"] == "wasm2"
    newest = release("3")
    assert purrplex("export", folder).status == 0
    assert contents(folder).items() >= newest.items()
