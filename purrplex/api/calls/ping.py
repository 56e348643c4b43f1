"""Answers as soon as Python is up."""

from purrplex import games
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> dict[str, object]:
    return {"games": games.NAMES}
