"""`purrplex verify`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from purrplex import api
from purrplex.api.arguments import puzzle_in
from purrplex.cli.files import lines_of, opened
from purrplex.cli.options import add_jobs, add_json
from purrplex.cli.output import one_line, print_json
from purrplex.cli.parallel import parallel_map
from purrplex.cli.promises import shipped
from purrplex.cli.shelf import FOLDER, Entry
from purrplex.cli.terminal import progress, tally
from purrplex.model.puzzle import Question
from purrplex.model.words import Message, Refusal

HELP = "Check libraries of puzzles from their boards alone."


class Checked(NamedTuple):
    line: int
    entry: Entry
    fault: Message | None


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="*", help="puzzles as JSON Lines (default: the shipped libraries)"
    )
    add_json(parser)
    add_jobs(parser)


def run(options: Namespace) -> int:
    files = {name: name for name in options.files} or {name: str(FOLDER / name) for name in shipped()}
    failed = False
    for name, path in files.items():
        count, faults = _verify(path, options)
        failed |= bool(faults)
        _report(name, count, faults, options)
    return int(failed)


def _verify(path: str, options: Namespace) -> tuple[int, list[tuple[int | None, Message]]]:
    """The number of puzzles, and the faults by line. A shipped name brings its library's promises."""
    key, promise = shipped().get(Path(path).name, (None, None))
    count = 0
    entries: list[Entry] = []
    faults: list[tuple[int | None, Message]] = []
    with opened(path) as file:
        checks = parallel_map(partial(_check, key), _entries(lines_of(file, path), path), options.jobs)
        for line, entry, fault in progress(checks, None, options.lang):
            count += 1
            if fault:
                faults.append((line, fault))
            elif promise:
                entries.append(entry)
    if not count:
        raise Refusal("cli.verify.empty", file=path)
    if key and promise and not faults:
        faults += [(None, fault) for fault in promise(key, entries)]
    return count, faults


def _entries(lines: Iterator[str], path: str) -> Iterator[tuple[int, Entry]]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                entry = json.loads(line)
            except (ValueError, RecursionError):
                entry = None
            if not isinstance(entry, dict):
                raise Refusal("cli.verify.not-json", file=path, line=number)
            yield number, entry


def _check(key: str | None, numbered: tuple[int, Entry]) -> Checked:
    line, entry = numbered
    claimed = "-".join(str(entry[field]) for field in ("game", "variant") if entry.get(field))
    if key and claimed != key:
        return Checked(line, entry, Message("gate.wrong-metadata", field="game", claimed=claimed, found=key))
    try:  # a user's library may have fields of its own, which the call would refuse
        return Checked(line, entry | api.call("verify", puzzle_in(entry, Question)), None)
    except Refusal as refusal:
        return Checked(line, entry, refusal.message)


def _report(name: str, count: int, faults: list[tuple[int | None, Message]], options: Namespace) -> None:
    worded: list[dict[str, Any]] = [
        {"line": line, "reason": fault.key, "message": fault.words(options.lang)} for line, fault in faults
    ]
    if options.json:
        print_json({"file": name, "puzzles": count, "ok": not faults, "failures": worded})
        return
    for failure in worded:
        place = f"{name}:{failure['line']}" if failure["line"] else name
        print(one_line(f"{place}: {failure['message']}"))
    outcome = Message("cli.verify.failed", count=len(faults)) if faults else Message("cli.verify.passed")
    puzzles = Message("cli.puzzles", count=count)
    summary = Message("cli.verify.file", file=name, puzzles=puzzles, outcome=outcome)
    print(tally(not faults, one_line(summary.words(options.lang))), flush=True)
