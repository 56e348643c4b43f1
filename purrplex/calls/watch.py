"""Streams a solve as progress events, in the `mode` "deductions" or "search", and ends in a sentence."""

from purrplex import watch
from purrplex.arguments import Arguments
from purrplex.jobs import Job
from purrplex.words import Message, Refusal


def run(args: Arguments) -> Job[Message]:
    game, board, mode = args.game(), args.board(), args.get("mode", str, "deductions")
    if mode == "deductions":
        return watch.deductions(game, board)
    if mode == "search":
        return watch.search(game, board, len(args.rows()))
    raise Refusal("refused.argument", name="mode")
