"""Each game's solves by size and tier, and the newest results, from every device's `logs`."""

from purrplex import games
from purrplex.progress.results import merged
from purrplex.progress.statistics import summary
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> dict[str, object]:
    return summary(games.NAMES, *merged(args.get("logs", dict)))
