"""The size and tier of a game that suit the recent results in `logs` and the solved `days`."""

from purrplex.progress.results import gathered
from purrplex.progress.statistics import suggestion
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> dict[str, object]:
    size, tier = suggestion(args.game(), *gathered(args.get("logs", dict, {}), args.get("days", dict, {})))
    return {"size": size, "tier": tier}
