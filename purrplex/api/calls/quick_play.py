"""The size and tier of a game that suit the recent results in `logs`."""

from purrplex.progress.results import merged
from purrplex.progress.statistics import suggestion
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> dict[str, object]:
    size, tier = suggestion(args.game(), *merged(args.get("logs", dict, {})))
    return {"size": size, "tier": tier}
