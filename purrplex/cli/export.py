"""Writes the static site."""

import shutil
from argparse import ArgumentParser, Namespace
from pathlib import Path

from purrplex.cli.website import OFFLINE_FILE, built_site
from purrplex.model.words import Message, Refusal

HELP = f"Write the static site, {OFFLINE_FILE} included"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, or one that holds an earlier export"
    )


def run(options: Namespace) -> int:
    folder: Path = options.folder
    folder.mkdir(parents=True, exist_ok=True)
    with built_site() as site:
        taken = sorted(entry.name for entry in site.iterdir() if (folder / entry.name).exists())
        if taken and not {OFFLINE_FILE, "sw.js"} <= {*taken}:
            raise Refusal("site.would-replace", folder=folder, files=taken)
        # An earlier export's assets stay: a page that is still open may ask for them.
        for file in site.rglob("*"):
            if file.is_file():
                target = folder / file.relative_to(site)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, target)
    print(Message("site.exported", folder=folder, offline=folder / OFFLINE_FILE).words(options.lang))
    return 0
