"""`purrplex audit`."""

from argparse import ArgumentParser, Namespace
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import partial
from typing import Any

from purrplex import api
from purrplex.cli.options import add_jobs, add_json, positive
from purrplex.cli.output import print_json
from purrplex.cli.parallel import parallel_map
from purrplex.cli.terminal import progress, rendered, tally
from purrplex.model.words import Message, dictionary

HELP = "Generate a fixed sample of every game, size and tier, and run every named check on it."

REQUEST = ("variant", "size", "tier", "starters", "seed")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--count", metavar="K", type=positive, default=200, help="how many puzzles (default: %(default)s)"
    )
    add_json(parser)
    add_jobs(parser)


def run(options: Namespace) -> int:
    language = options.lang
    counts: dict[str, Counter[bool | None]] = defaultdict(Counter)
    failures = 0
    reports = parallel_map(partial(_audit, language), range(options.count), options.jobs)
    for report in progress(reports, options.count, language):
        failed = [_name(check, language) for check, outcome in report["checks"].items() if outcome is False]
        failures += bool(failed)
        for check, outcome in report["checks"].items():
            counts[check][outcome] += 1
        if options.json:
            print_json(report | {"ok": not failed})
        elif failed:
            asked = " ".join(f"--{name} {report[name]}" for name in REQUEST if name in report)
            again = f"purrplex generate {report['game']} {asked}"
            print(Message("cli.audit.failure", checks=failed, command=again).words(language))
    if not options.json:
        puzzles = Message("cli.puzzles", count=options.count)
        closing = Message(
            "cli.audit.failed" if failures else "cli.audit.passed", count=failures, puzzles=puzzles
        )
        print(_table(counts, options.count, language), tally(not failures, closing.words(language)), sep="\n")
    return int(failures > 0)


def _audit(language: str, number: int) -> Any:
    return api.call("audit", {"number": number, "lang": language})


def _name(check: str, language: str) -> str:
    return dictionary(language).get(f"cli.check.{check.replace(' ', '-')}", check)


def _table(counts: Mapping[str, Counter[bool | None]], total: int, language: str) -> str:
    from rich import box
    from rich.table import Table

    table = Table(Message("cli.audit.check").words(language), box=box.SIMPLE_HEAD)
    for column in ("passes", "failures", "skipped"):
        table.add_column(Message(f"cli.audit.{column}").words(language), justify="right")
    for check, count in counts.items():
        figures = (count[True], count[False], total - count[True] - count[False])
        table.add_row(_name(check, language), *map(str, figures), style="bold red" if count[False] else "")
    return rendered(table)
