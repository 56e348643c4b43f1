"""Writes the static site."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from purrplex.cli.output import one_line
from purrplex.cli.publishing import RECORD, publish
from purrplex.cli.website import OFFLINE_FILE, built_site
from purrplex.model.words import Message

HELP = f"Write the static site, with {OFFLINE_FILE} and the core as a wheel"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, or one that holds an earlier export"
    )


def run(options: Namespace) -> int:
    folder: Path = options.folder
    with built_site() as site:
        paths = [file for file in site.rglob("*") if file.is_file() and file.name != RECORD]
        files = {file.relative_to(site).as_posix(): file.read_bytes() for file in paths}
    # An earlier export's assets stay: a page that is still open may ask for them.
    if kept := publish(files, folder):
        print(one_line(Message("site.kept", files=kept).words(options.lang)), file=sys.stderr)
    report = Message("site.exported", folder=folder, offline=folder / OFFLINE_FILE)
    print(one_line(report.words(options.lang)))
    return 0
