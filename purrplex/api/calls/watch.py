"""Streams a solve as progress events, in the `mode` "deductions" or "search", and ends in a sentence."""

from purrplex.model.jobs import Job
from purrplex.model.words import Message, Refusal
from purrplex.reading.arguments import Arguments
from purrplex.teaching import watch


def run(args: Arguments) -> Job[Message]:
    game, board, mode = args.game(), args.board(), args.get("mode", str, "deductions")
    if mode == "deductions":
        return watch.deductions(game, board)
    if mode == "search":
        return watch.search(game, board, len(args.rows()))
    raise Refusal("refused.argument", name="mode")
