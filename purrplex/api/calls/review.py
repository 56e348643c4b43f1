"""The review of a cats game, from its `log`: [milliseconds, [[cell, value], ...]] for every change."""

from purrplex.cats.board import CAT, CROSS, EMPTY, parse
from purrplex.cats.game import answer
from purrplex.cats.teaching.review import Log, Review, review
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Mark
from purrplex.model.words import Refusal
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[Review]:
    board = parse(args.rows(), args.starters())
    log: Log = []
    for entry in args.items("log", list):
        match entry:
            case [int(time) | float(time), list(changes)] if 0 <= time < 2**53:
                log.append((round(time), [_mark(change, board.size) for change in changes]))
            case _:
                raise Refusal("refused.argument", name="log")
    return review(board, answer(board, args.draft().solution), log)


def _mark(change: object, size: int) -> Mark:
    match change:
        case [int(cell), int(value)] if 0 <= cell < size * size and value in (EMPTY, CROSS, CAT):
            return cell, value
    raise Refusal("refused.argument", name="log")
