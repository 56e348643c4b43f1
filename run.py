"""Set up .venv and node_modules in this folder, then do one thing. Needs only Python 3.11 or later.

python run.py play [--port N] [--no-browser]   open the game
python run.py test [pytest options]            run the tests
python run.py lint                             run the linters and the type checkers
python run.py release                          run everything, the slow tests and all three browsers included
"""

import os
import subprocess
import sys
import venv
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PIP = ("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
LINTERS = (
    "ruff check",
    "ruff format --check",
    "mypy",
    "lint-imports",
    "node node_modules/@biomejs/biome/bin/biome ci --error-on-warnings",
    "node node_modules/typescript/bin/tsc",
    "node node_modules/typescript/bin/tsc --project web/tsconfig.sw.json",
)


def status(program: str, *arguments: str) -> int:
    environment = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"}
    return subprocess.run([BIN / program, *arguments], cwd=ROOT, env=environment).returncode


def run(*command: str) -> None:
    if code := status(*command):
        sys.exit(code)


def set_up(*groups: str) -> None:
    """Install what the build needs and these dependency groups, unless that is done already."""
    import tomllib

    recipe = (ROOT / "pyproject.toml").read_bytes()
    version = sha256(recipe + (ROOT / "package-lock.json").read_bytes()).hexdigest()
    stamp = VENV / "-".join(["set-up", *groups])
    if stamp.exists() and stamp.read_text() == version and (ROOT / "node_modules").exists():
        return
    print("Setting up .venv and node_modules ...", flush=True)
    if not any(BIN.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    project = tomllib.loads(recipe.decode())
    extra = [requirement for group in groups for requirement in project["dependency-groups"][group]]
    run(*PIP, *project["build-system"]["requires"], *extra)
    run(*PIP, "--no-build-isolation", "--editable", ".")
    run("python", "-c", "from build.steps import install_node_packages; install_node_packages()")
    stamp.write_text(version)


def play(*options: str) -> None:
    set_up()
    run("python", "-m", "purrplex", "play", *options)


def test(*options: str) -> None:
    set_up("dev")
    if status("python", "-c", "from tests.browser.driving import chromium_path; exit(not chromium_path())"):
        run("python", "-m", "playwright", "install", "chromium")
    run("python", "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *options)


def lint() -> None:
    set_up("dev")
    if failed := [linter for linter in LINTERS if status(*linter.split())]:
        sys.exit(f"Failed: {'; '.join(failed)}")


def release() -> None:
    lint()
    os.environ["PURRPLEX_ALL_ENGINES"] = "1"
    test("-m", "release or not release")
    run("python", "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir=dist", ".")
    print("All passed. The wheel is in dist/.")


COMMANDS: dict[str, Callable[..., None]] = {"play": play, "test": test, "lint": lint, "release": release}

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Purrplex needs Python 3.11 or later.")
    name, *options = sys.argv[1:] or [""]
    command = COMMANDS.get(name)
    if command is None or (options and command in (lint, release)):
        sys.exit(__doc__)
    try:
        command(*options)
    except KeyboardInterrupt:
        sys.exit(130)
