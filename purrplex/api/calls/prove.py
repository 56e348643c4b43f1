"""Proves a stored puzzle again, and gives what the shell needs to play it, made afresh from its board."""

from purrplex.making.gate import prove, valid_board
from purrplex.model.jobs import Job
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[dict[str, object]]:
    game, draft = args.game(), args.draft()
    board = valid_board(game, draft)
    yield from prove(game, board, draft.solution)
    return game.dressing(board)
