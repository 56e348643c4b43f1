import json
import subprocess
import sys
from typing import NamedTuple

import pytest

from purrplex.cli.main import main
from purrplex.cli.terminal import console


class Run(NamedTuple):
    status: int
    out: str
    err: str

    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def refusal(self):
        """The one line of a run that exits 2."""
        assert self.status == 2
        [line] = self.err.splitlines()
        return line


@pytest.fixture
def purrplex(capsys, monkeypatch):
    """Runs a command in this process."""
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "100")

    def run(*arguments):
        console.cache_clear()
        return Run(main([*map(str, arguments)]), *capsys.readouterr())

    return run


@pytest.fixture
def spawn(request):
    """Starts a command in a process of its own, on pipes."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

    def start(*arguments, **options):
        command = [sys.executable, "-m", "purrplex", *map(str, arguments)]
        process = subprocess.Popen(command, cwd=request.config.rootpath, encoding="utf-8", **pipes | options)
        request.addfinalizer(process.kill)
        return process

    return start


@pytest.fixture
def saved(tmp_path):
    """Writes text, bytes or a list of JSON objects to a file."""

    def write(content, name="boards.txt"):
        if isinstance(content, list):
            content = "".join(json.dumps(entry) + "\n" for entry in content)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write
