"""Proves a stored puzzle again, and gives what the shell needs to play it, made afresh from its board."""

from contextlib import suppress

from purrplex.making.gate import prove, valid_board
from purrplex.model.jobs import Job
from purrplex.model.words import Refusal
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[dict[str, object]]:
    game, draft = args.game(), args.draft()
    board = valid_board(game, draft)
    yield from prove(game, board, draft.solution)
    with suppress(Refusal):  # damaged colours are no reason to withdraw a puzzle: it gets new ones
        args.coloured(board)
    return game.dressing(board)
