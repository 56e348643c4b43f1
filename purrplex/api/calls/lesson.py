"""A position, made from a `seed`, in which one `rule` is the next step, with the hint that uses it."""

from purrplex import games
from purrplex.making.generating import dressed
from purrplex.model.jobs import Job
from purrplex.reading.arguments import Arguments
from purrplex.teaching.lessons import exercise


def run(args: Arguments) -> Job[dict[str, object]]:
    game = games.load(args.get("game", str, games.NAMES[0]))
    made = yield from exercise(game, args.get("rule", str), args.get("seed", str))
    return made._asdict() | {"puzzle": dressed(game, made.puzzle)}
