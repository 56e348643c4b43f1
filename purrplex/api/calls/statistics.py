"""Each game's solves by size and tier, from every device's `logs` and the solved `days`."""

from purrplex import games
from purrplex.progress.results import gathered
from purrplex.progress.statistics import summary
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> dict[str, object]:
    return summary(games.NAMES, *gathered(args.get("logs", dict), args.get("days", dict, {})))
