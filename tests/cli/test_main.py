import os
import signal
import subprocess
import sys

import pytest

from purrplex import api
from purrplex.cli.main import COMMANDS


@pytest.mark.parametrize("arguments", [[], ["--help"]])
def test_help_lists_every_command(purrplex, capsys, arguments):
    with pytest.raises(SystemExit, match="0"):
        purrplex(*arguments)
    listed = {line.split()[0] for line in capsys.readouterr().out.splitlines() if line.strip()}
    assert listed >= set(COMMANDS)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "'dance'"),
        (["generate"], "GAME"),
        (["generate", "chess"], "'chess'"),
        (["generate", "cats", "--size", "big"], "--size: 'big' is not a whole number"),
        (["generate", "cats", "--size", "3"], "Size 3 is not made"),
        (["generate", "cats", "--tier", "brutal"], "'brutal'"),
        (["generate", "cats", "--count", "0"], "--count"),
        (["generate", "sudoku", "--starters", "1"], "has no starters"),
        (["generate", "cats", "--colour"], "--colour"),
        (["audit", "--lang", "fr"], "'fr'"),
        (["solve", "cats", "no\nsuch\x1b.txt"], "no such .txt: No such file"),
        (["verify", "."], ".: "),
    ],
)
def test_a_bad_option_or_file_exits_2_with_one_line_that_names_it(purrplex, arguments, cause):
    run = purrplex(*arguments)
    assert cause in run.refusal()
    assert run.out == ""


@pytest.mark.parametrize(
    "arguments", ["--lang zh generate cats --size 3", "generate cats --size 3 --lang zh"]
)
def test_refusals_follow_the_language(purrplex, arguments):
    assert "无法生成尺寸 3" in purrplex(*arguments.split()).refusal()


def test_a_fault_of_our_own_is_one_line_too(purrplex, monkeypatch):
    monkeypatch.setattr(api, "call", lambda *_: 1 / 0)
    status, _, err = purrplex("generate", "cats")
    assert (status, err.count("\n"), "ZeroDivisionError" in err) == (3, 1, True)


def test_a_closed_pipe_ends_a_long_run_with_one_line(spawn):
    process = spawn("generate", "truth", "--count", 10**9, "--json", "--jobs", 2)
    for _ in range(100):
        process.stdout.readline()
    process.stdout.close()
    assert process.stderr.read() == "purrplex: The output was closed before the end.\n"
    assert process.wait() == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_ends_every_worker_in_silence(spawn):
    def as_in_a_terminal():
        os.setsid()
        # Tests that run in the background pass on an ignored SIGINT.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    process = spawn("generate", "truth", "--count", 10**9, "--json", "--jobs", 2, preexec_fn=as_in_a_terminal)
    for _ in range(200):
        process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(timeout=60)[1], process.returncode) == ("", 130)


def test_workers_do_not_outlive_a_killed_command(spawn):
    process = spawn("generate", "truth", "--count", 10**9, "--json", "--jobs", 2)
    for _ in range(200):
        process.stdout.readline()
    process.kill()
    # The pipes end only when every process that holds them has gone.
    process.communicate(timeout=30)
    assert process.stdout.closed


def test_output_is_utf_8_whatever_the_locale(spawn):
    process = spawn("generate", "truth", "--lang", "zh", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert process.communicate()[0].startswith("真假方格")


@pytest.mark.parametrize("command", ["generate cats --json", "solve cats - --json"])
def test_json_output_imports_no_heavy_library(request, command):
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "purrplex", *command.split()],
        input="AABB\nCCBB\nCBBB\nCBDB\n",
        cwd=request.config.rootpath,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "purrplex.api" in imported
    assert not imported & {"rich", "PIL", "multiprocessing"}
