"""The puzzle with one starter and its new grade, or unchanged. Fields such as `level` are kept."""

from purrplex.making.head_start import head_start
from purrplex.model.jobs import Job
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[dict[str, object]]:
    game = args.game()
    original = {name: value for name, value in args.values.items() if name != "lang"}
    puzzle = yield from head_start(game, args.draft())
    return {**original, **(puzzle or {}), **game.dressing(args.board())}
