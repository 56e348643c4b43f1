"""What a player's results say: a summary for each game, and the puzzle to offer next."""

from collections.abc import Iterable, Mapping

from purrplex.making.generating import nearest_tier, usual_tier
from purrplex.model.game import Game
from purrplex.model.kind import Kind
from purrplex.model.tiers import TIERS, Tier
from purrplex.progress.results import Result, Total

CHART_POINTS = 10

# A rough time for a solve at ease, in seconds for each row. A player's own average counts where it is longer.
PAR: dict[Tier | None, int] = {"tutorial": 8, "easy": 15, "medium": 25, "hard": 40, "expert": 70, None: 70}
QUICK_SIZES_ABOVE_DEFAULT = 3


def summary(games: Iterable[str], totals: Mapping[Kind, Total], results: list[Result]) -> dict[str, object]:
    times: dict[Kind, list[float]] = {kind: [] for kind in totals}
    for result in results:
        times[result.kind].append(result.seconds)
    played = sorted((kind for kind in totals if totals[kind].solved), key=_easiest_first)
    by_game = {
        game: {
            "solved": sum(totals[kind].solved for kind in played if kind.game == game),
            "rows": [_row(kind, totals[kind], times[kind]) for kind in played if kind.game == game],
        }
        for game in games
    }
    return {"games": by_game}


def suggestion(game: Game, totals: Mapping[Kind, Total], results: list[Result]) -> tuple[int, Tier]:
    """A step down after a struggle, a step up after two solves at ease, and otherwise more of the same."""
    recent = [result for result in results if result.kind.game == game.NAME][-2:]
    if not recent:
        return _served(game, game.DEFAULT_SIZE - 2, "easy")
    latest = recent[-1]
    size, tier = _served(game, latest.kind.size, latest.kind.tier or "expert")
    if latest.helps > 1 or _pace(latest, totals) > 2:
        return _easier(game, size, tier)
    if len(recent) > 1 and all(not result.helps and _pace(result, totals) <= 1 for result in recent):
        return _harder(game, size, tier)
    return size, tier


def _easiest_first(kind: Kind) -> tuple[int, int]:
    return kind.size, (*TIERS, None).index(kind.tier)


def _row(kind: Kind, total: Total, times: list[float]) -> dict[str, object]:
    return {
        "size": kind.size,
        "tier": kind.tier,
        "count": total.solved,
        "best": total.best,
        "average": round(total.seconds / total.solved),
        "recent": times[-CHART_POINTS:],
    }


def _pace(result: Result, totals: Mapping[Kind, Total]) -> float:
    """The run's time as a multiple of what is comfortable, judged without the run itself."""
    total = totals[result.kind]
    average = (total.seconds - result.seconds) / max(total.solved - 1, 1)
    return result.seconds / max(PAR[result.kind.tier] * result.kind.size, average, 1)


def _served(game: Game, size: int, tier: Tier) -> tuple[int, Tier]:
    size = min(game.SERVED, key=lambda served: abs(served - size))
    return size, nearest_tier(game, size, tier)


def _harder(game: Game, size: int, tier: Tier) -> tuple[int, Tier]:
    """The tier catches up with the size before the size grows."""
    level = TIERS.index(tier)
    can_grow = size + 1 in game.SERVED and size < game.DEFAULT_SIZE + QUICK_SIZES_ABOVE_DEFAULT
    if can_grow and level >= TIERS.index(usual_tier(game, size)):
        return _served(game, size + 1, tier)
    return _served(game, size, TIERS[min(level + 1, len(TIERS) - 1)])


def _easier(game: Game, size: int, tier: Tier) -> tuple[int, Tier]:
    level = TIERS.index(tier)
    if size - 1 in game.SERVED and level <= TIERS.index(usual_tier(game, size - 1)):
        return _served(game, size - 1, tier)
    easier = _served(game, size, TIERS[max(level - 1, 0)])
    return easier if easier != (size, tier) else _served(game, size - 1, tier)
