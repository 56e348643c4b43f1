"""The puzzle of a `date`, the same for everyone."""

from purrplex.arguments import Arguments
from purrplex.daily import daily, read_date
from purrplex.jobs import Job
from purrplex.making import dressed


def run(args: Arguments) -> Job[dict[str, object]]:
    game, day = args.game(), read_date(args.get("date", str))
    return {**dressed(game, (yield from daily(game, day))), "date": day.isoformat()}
