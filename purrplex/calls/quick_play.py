"""The size and tier of a game that suit the recent results in `logs`."""

from purrplex.arguments import Arguments
from purrplex.results import merged
from purrplex.statistics import suggestion


def run(args: Arguments) -> dict[str, object]:
    size, tier = suggestion(args.game(), *merged(args.get("logs", dict, {})))
    return {"size": size, "tier": tier}
