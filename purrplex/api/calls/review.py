"""The review of a game, from its `log`: [milliseconds, [[cell, value], ...]] for every change."""

from purrplex import games
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Mark
from purrplex.model.words import Refusal
from purrplex.reading.arguments import Arguments
from purrplex.teaching.replay import Log
from purrplex.teaching.review import Review, review
from purrplex.teaching.tutor import tutor_of


def run(args: Arguments) -> Job[Review]:
    game = games.load(args.get("game", str, games.NAMES[0]))
    board = args.coloured(game.parse(args.rows(), args.starters()))
    answer, is_value = game.answer(board, args.draft().solution), tutor_of(game).is_value

    def mark(change: object) -> Mark:
        match change:
            case [int(cell), int(value)] if 0 <= cell < len(answer) and is_value(value):
                return cell, value
        raise Refusal("refused.argument", name="log")

    log: Log = []
    for entry in args.items("log", list):
        match entry:
            case [int(time) | float(time), list(changes)] if 0 <= time < 2**53:
                log.append((round(time), [*map(mark, changes)]))
            case _:
                raise Refusal("refused.argument", name="log")
    return review(game, board, answer, log)
