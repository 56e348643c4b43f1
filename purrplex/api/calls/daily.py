"""The puzzle of a `date`, the same for everyone."""

from purrplex.making.daily import daily, read_date
from purrplex.making.generating import dressed
from purrplex.model.jobs import Job
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[dict[str, object]]:
    game, day = args.game(), read_date(args.get("date", str))
    return {**dressed(game, (yield from daily(game, day))), "date": day.isoformat()}
