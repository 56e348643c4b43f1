"""The daily puzzle of a date."""

from datetime import date

from purrplex.making.generating import OutOfAttempts, generate, generator_of
from purrplex.model.game import Game
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Puzzle, Request
from purrplex.model.tiers import TIERS, Tier, by_nearness
from purrplex.model.words import Refusal

SHIPPED_YEARS = (2027, 2029)  # the first and the last


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal("refused.date", text=text) from None


def shipped_dates() -> list[date]:
    first, last = date(SHIPPED_YEARS[0], 1, 1), date(SHIPPED_YEARS[1], 12, 31)
    return [date.fromordinal(day) for day in range(first.toordinal(), last.toordinal() + 1)]


def _request(game: Game, day: date) -> Request:
    return game.daily(day, Request(*game.week[day.weekday()], f"daily {day.isoformat()}"))


def schedule(game: Game, day: date) -> tuple[int, list[Tier]]:
    """The day's size, and its tier followed by those it may widen to: none is above the week's hardest."""
    size, tier = _request(game, day)[:2]
    ceiling = max(TIERS.index(planned) for _, planned in game.week)
    served = generator_of(game.classic).served[size]
    return size, by_nearness(tier, (other for other in served if TIERS.index(other) <= ceiling))


def daily(game: Game, day: date) -> Job[Puzzle]:
    _, tiers = schedule(game, day)
    for tier in tiers:
        try:
            puzzle, _ = yield from generate(game.classic, _request(game, day)._replace(tier=tier))
        except OutOfAttempts:
            continue
        return puzzle
    raise OutOfAttempts(generator_of(game.classic).attempts * len(tiers))
