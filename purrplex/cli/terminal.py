"""Output for people. Importing rich takes longer than making a puzzle, so it waits until it is needed."""

import sys
from collections.abc import Iterable, Iterator
from functools import cache
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from purrplex.model.words import Message

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

T = TypeVar("T")

QUIET_SECONDS = 0.5  # a shorter run shows no bar
REDRAW_SECONDS = 0.1


@cache
def console() -> "Console":
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False)


def rendered(*parts: "RenderableType") -> str:
    """The parts as they should appear on standard output: in colour on a terminal, else plain."""
    with console().capture() as capture:
        for part in parts:
            console().print(part, crop=False)
    return "\n".join(line.rstrip() for line in capture.get().splitlines())


def tally(passed: bool, words: str) -> str:
    """A closing line, with a tick or a cross."""
    from rich.text import Text

    sign = Text("✓", "green") if passed else Text("✗", "bold red")
    return f"{rendered(sign)} {words}"


def progress(items: Iterable[T], total: int | None, language: str) -> Iterator[T]:
    """The items, with a bar on the terminal once they have taken a while."""
    remaining = iter(items)
    started = monotonic()
    for done, item in enumerate(remaining, 1):
        yield item
        if sys.stderr.isatty() and done != total and monotonic() - started > QUIET_SECONDS:
            yield from _with_bar(remaining, done, total, language)


def _with_bar(items: Iterator[T], done: int, total: int | None, language: str) -> Iterator[T]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    label = Message("cli.progress").words(language)
    with Progress(
        *(label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,  # a drawing thread would not be safe beside forked workers
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(label, total=total, completed=done)
        drawn = monotonic()
        for item in items:
            bar.advance(task)
            if monotonic() - drawn > REDRAW_SECONDS:
                bar.refresh()
                drawn = monotonic()
            yield item
