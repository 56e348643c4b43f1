"""A device's log of finished runs: the newest one by one, and the older ones as totals."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from purrplex.model.tiers import TIERS, Tier
from purrplex.model.words import Refusal

KEPT_RESULTS = 500
UNGRADED = "none"
_TIER_NAMES: dict[object, Tier | None] = {None: None, UNGRADED: None, **{tier: tier for tier in TIERS}}

Kind: TypeAlias = tuple[str, int, Tier | None]  # game, size and tier


class Result(NamedTuple):
    serial: int
    game: str
    size: int
    tier: Tier | None
    seconds: float
    hints: int
    finished: float  # Unix time


class Total(NamedTuple):
    solved: int = 0
    seconds: float = 0
    best: float | None = None  # of the runs without a hint

    def plus(self, other: "Total") -> "Total":
        best = min((time for time in (self.best, other.best) if time is not None), default=None)
        return Total(self.solved + other.solved, self.seconds + other.seconds, best)


class Log(NamedTuple):
    through: int  # results up to this serial are in the totals
    totals: dict[Kind, Total]
    results: dict[str, Result]  # by run


def read_log(stored: Any) -> Log:
    try:
        through = _number(stored["through"])
        totals = {_kind(key): _total(*values) for key, values in stored["totals"].items()}
        results = {run: _result(*values) for run, values in stored["results"].items()}
    except (AttributeError, KeyError, TypeError, ValueError):
        raise Refusal("refused.argument", name="log") from None
    # A merge with an older copy of the log brings back results that are already in the totals.
    return Log(through, totals, {run: result for run, result in results.items() if result.serial > through})


def stored_log(log: Log) -> dict[str, object]:
    totals = {f"{game}/{size}/{tier or UNGRADED}": total for (game, size, tier), total in log.totals.items()}
    return {"through": log.through, "totals": totals, "results": log.results}


def merged(stored_logs: Mapping[str, object]) -> tuple[dict[Kind, Total], list[Result]]:
    """All devices' totals with every result counted in, and their results from the oldest to the newest."""
    logs = [read_log(stored) for stored in stored_logs.values()]
    by_run = {run: result for log in logs for run, result in log.results.items()}
    results = sorted(by_run.values(), key=lambda result: (result.finished, result.serial))
    return _summed([pair for log in logs for pair in log.totals.items()], results), results


def folded(log: Log) -> Log:
    """The log with all but its newest results moved into the totals."""
    serials = sorted(result.serial for result in log.results.values())
    through = max(serials[:-KEPT_RESULTS], default=log.through)
    old = [result for result in log.results.values() if result.serial <= through]
    kept = {run: result for run, result in log.results.items() if result.serial > through}
    return Log(through, _summed(log.totals.items(), old), kept)


def kind_of(result: Result) -> Kind:
    return result.game, result.size, result.tier


def _summed(totals: Iterable[tuple[Kind, Total]], results: Iterable[Result]) -> dict[Kind, Total]:
    singles = [(kind_of(one), Total(1, one.seconds, None if one.hints else one.seconds)) for one in results]
    sums: dict[Kind, Total] = {}
    for kind, total in (*totals, *singles):
        sums[kind] = sums[kind].plus(total) if kind in sums else total
    return sums


def _kind(key: str) -> Kind:
    game, size, tier = key.split("/")
    return game, int(size), _TIER_NAMES[tier]


def _total(solved: object, seconds: object, best: object) -> Total:
    return Total(_number(solved), _number(seconds), None if best is None else _number(best))


def _result(serial: object, game: object, size: object, tier: object, *figures: object) -> Result:
    seconds, hints, finished = map(_number, figures)
    return Result(_number(serial), str(game), _number(size), _TIER_NAMES[tier], seconds, hints, finished)


def _number(value: Any) -> Any:
    if not 0 <= value < float("inf"):
        raise ValueError(value)
    return value
