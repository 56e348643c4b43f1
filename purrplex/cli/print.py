"""`purrplex print`."""

import sys
from argparse import ArgumentParser, Namespace
from itertools import count
from pathlib import Path
from typing import cast

from purrplex.cli.options import add_request
from purrplex.cli.output import one_line
from purrplex.cli.series import puzzles
from purrplex.cli.terminal import progress
from purrplex.cli.writing import write_whole
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Puzzle
from purrplex.model.words import Message, Refusal
from purrplex.printing.booklet import PAPERS, PER_PAGE, booklet, check, file_name

HELP = "Write a booklet to print, as a PDF with the answers at the back."


def add_arguments(parser: ArgumentParser) -> None:
    add_request(parser, count=12)
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="(default: a4)")
    parser.add_argument("--per-page", type=int, choices=PER_PAGE, help="(default: as many as are roomy)")
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        default=".",
        help="a .pdf file, a folder, or - for stdout (default: .)",
    )


def run(options: Namespace) -> int:
    check(options.count, options.paper, options.per_page)
    path = Path(options.output)
    if options.output != "-" and not path.is_dir():
        if path.suffix.lower() != ".pdf":
            raise Refusal("print.refused.name", file=options.output)
        if not path.parent.is_dir():
            raise Refusal("print.refused.folder", folder=path.parent)

    made = list(progress(puzzles(options), options.count, options.lang))
    if "note" in made[0]:
        print(made[0]["note"], file=sys.stderr)
    chosen = cast(list[Puzzle], made)
    pdf, pages = finish(booklet(chosen, options.paper, options.per_page, options.lang))
    if options.output == "-":
        sys.stdout.buffer.write(pdf)
        return 0
    if path.is_dir():
        path = _unused(path / file_name(chosen[0]))
    write_whole({path: pdf})
    # On stderr, so that someone who typed `> booklet.pdf` still learns where the booklet went.
    report = Message("print.written", file=path, count=len(made), pages=pages)
    print(one_line(report.words(options.lang)), file=sys.stderr)
    return 0


def _unused(path: Path) -> Path:
    """A name that we chose never replaces an earlier booklet."""
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not name.exists())
