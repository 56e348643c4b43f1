"""A position, made from a `seed`, in which one cats `rule` is the next step, with the hint that uses it."""

from purrplex import games
from purrplex.cats.teaching.lessons import exercise, known
from purrplex.cats.teaching.wording import Narrator
from purrplex.making.generating import dressed
from purrplex.model.jobs import Job
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[dict[str, object]]:
    puzzle, board, position, advice = yield from exercise(known(args.get("rule", str)), args.get("seed", str))
    return {
        "puzzle": dressed(games.load("cats"), puzzle),
        "cells": board.cells(position),
        "hint": advice.hint(Narrator(board)),
    }
