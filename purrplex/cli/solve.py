"""`purrplex solve`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from io import BufferedReader
from typing import Any

from purrplex import api
from purrplex.cli import pictures
from purrplex.cli.files import lines_of, opened
from purrplex.cli.options import add_game, add_jobs, add_json
from purrplex.cli.output import json_line
from purrplex.cli.parallel import parallel_map
from purrplex.cli.terminal import progress
from purrplex.model.words import Refusal
from purrplex.reading import boards

HELP = "Give a board's verdict, answer, grade and steps."

PICTURE_GAME = "cats"


def add_arguments(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument(
        "file", metavar="FILE", help="boards as text or JSON Lines, a picture of a cats board, or - for stdin"
    )
    add_json(parser)
    add_jobs(parser)


def run(options: Namespace) -> int:
    solve = partial(_solve, options.game, options.lang, options.json)
    with opened(options.file) as file:
        reports = parallel_map(solve, _readings(file, options), options.jobs)
        for number, report in enumerate(progress(reports, None, options.lang)):
            print("\n" * (number > 0 and not options.json) + report, flush=True)
    return 0


def _readings(file: BufferedReader, options: Namespace) -> Iterator[dict[str, Any]]:
    if not pictures.is_picture(file.peek(16)[:16]):
        for _, reading in boards(options.game, lines_of(file, options.file)):
            yield {name: value for name, value in reading._asdict().items() if value}
    elif options.game == PICTURE_GAME:
        seen = pictures.read(file.read())
        yield seen | ({"note": seen["note"].words(options.lang)} if "note" in seen else {})
    else:
        raise Refusal("cli.picture-game", file=options.file)


def _solve(game: str, language: str, as_json: bool, reading: dict[str, Any]) -> str:
    """One board's result, made into text here so that all cores share that work too."""
    result = api.call("solve", {**reading, "game": game, "lang": language})
    result |= {name: value for name, value in reading.items() if name not in result}
    if as_json:
        return json_line(result)

    from purrplex.cli.verdict import described

    return described(result, language)
