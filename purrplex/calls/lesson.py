"""A position, made from a `seed`, in which one cats `rule` is the next step, with the hint that uses it."""

from purrplex import games
from purrplex.arguments import Arguments
from purrplex.cats.lessons import exercise, known
from purrplex.cats.wording import Narrator
from purrplex.jobs import Job
from purrplex.making import dressed


def run(args: Arguments) -> Job[dict[str, object]]:
    puzzle, board, position, advice = yield from exercise(known(args.get("rule", str)), args.get("seed", str))
    return {
        "puzzle": dressed(games.load("cats"), puzzle),
        "cells": board.cells(position),
        "hint": advice.hint(Narrator(board)),
    }
