"""How many of a run's `moves` to keep, to stand on the last position with no mistake."""

from purrplex.reading.arguments import Arguments
from purrplex.teaching.rewind import Rewind, rewind


def run(args: Arguments) -> Rewind:
    return rewind(args.game(), args.items("moves", list), args.answer())
