"""Each game's solves by size and tier, and the newest results, from every device's `logs`."""

from purrplex import games
from purrplex.arguments import Arguments
from purrplex.results import merged
from purrplex.statistics import summary


def run(args: Arguments) -> dict[str, object]:
    return summary(games.NAMES, *merged(args.get("logs", dict)))
