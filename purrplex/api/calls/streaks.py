"""The current and best streak, from `today` and `days`: {date: [seconds, hints, on time, assisted]}."""

from purrplex.making.daily import Streaks, read_date, streaks
from purrplex.model.words import Refusal
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Streaks:
    days = args.get("days", dict)
    try:
        on_time = [read_date(day) for day, (_, _, punctual, _) in days.items() if punctual]
    except (TypeError, ValueError):
        raise Refusal("refused.argument", name="days") from None
    return streaks(on_time, read_date(args.get("today", str)))
