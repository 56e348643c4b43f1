"""`play` and `export`, over a small stand-in for the site. tests/building/test_wheel.py runs the real one."""

import socket
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from purrplex.cli import play, website
from purrplex.cli.main import main

FILES = {"index.html": "page", "sw.js": "worker", "purrplex-offline.html": "all", "assets/a.wasm": "wasm"}


@pytest.fixture(autouse=True)
def package(monkeypatch, tmp_path):
    (tmp_path / "site" / "assets").mkdir(parents=True)
    for path, text in FILES.items():
        (tmp_path / "site" / path).write_text(text)
    monkeypatch.setattr(website, "PACKAGE", tmp_path)


def contents(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_text() for file in folder.rglob("*") if file.is_file()
    }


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


def test_export_writes_the_site_and_can_be_repeated_beside_other_files(tmp_path):
    folder = tmp_path / "new" / "public"
    assert main(["export", str(folder)]) == 0
    assert contents(folder) == FILES
    (folder / "CNAME").write_text("mine")
    (folder / "index.html").write_text("an older page")
    assert main(["export", str(folder)]) == 0
    assert contents(folder) == FILES | {"CNAME": "mine"}


def test_export_replaces_no_one_elses_files(tmp_path, capsys):
    folder = tmp_path / "home page"
    folder.mkdir()
    (folder / "index.html").write_text("mine")
    assert main(["export", str(folder)]) == 2
    assert "index.html" in capsys.readouterr().err
    assert main(["export", str(folder / "index.html")]) == 2
    assert contents(folder) == {"index.html": "mine"}
