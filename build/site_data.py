"""The libraries as the shell loads them: dressed for play, in small pieces."""

from collections import defaultdict
from datetime import date
from functools import cache

from build.campaign import guide
from purrplex import games
from purrplex.cats.colours import PALETTE
from purrplex.cli.shelf import CAMPAIGN_GAME, Entry, library_path, read_library
from purrplex.making.daily import SHIPPED_YEARS
from purrplex.making.generating import nearest_tier, usual_tier
from purrplex.model.tiers import TIERS
from purrplex.model.words import LANGUAGES, Message


@cache
def site_data() -> dict[str, object]:
    """Each piece by the name that `loadData` takes."""
    bands = _bands()
    data: dict[str, object] = {
        f"{CAMPAIGN_GAME}-campaign-{index}": [*map(_dressed, band)] for index, band in enumerate(bands)
    }
    data[f"{CAMPAIGN_GAME}-campaign-fingerprints"] = [one["fingerprint"] for band in bands for one in band]
    for name in games.NAMES:
        data |= _dailies(name) | _fallbacks(name)
    return data


def catalogue() -> dict[str, object]:
    """What the first screen needs to know."""
    first = _bands()[0][0]
    return {
        "games": {name: _offer(name) for name in games.NAMES},
        "firstLevel": {**_dressed(first), "guide": guide(first["rows"])},
        "dailyYears": SHIPPED_YEARS,
        "palette": PALETTE,
    }


def _dressed(entry: Entry) -> Entry:
    game = games.load(entry["game"])
    return entry | game.dressing(game.parse(entry["rows"], entry.get("starters", [])))


def _bands() -> list[list[Entry]]:
    bands = defaultdict(list)
    for level in read_library(library_path(CAMPAIGN_GAME, "campaign")):
        bands[level["band"]].append(level)
    return list(bands.values())


def _outline(band: list[Entry]) -> dict[str, object]:
    sizes = [len(level["rows"]) for level in band]
    first = band[0]
    return {
        "name": first["band"],
        "first": first["level"],
        "count": len(band),
        "sizes": [min(sizes), max(sizes)],
    }


def _dailies(name: str) -> dict[str, dict[str, Entry]]:
    quarters: dict[str, dict[str, Entry]] = defaultdict(dict)
    for entry in read_library(library_path(name, "daily")):
        day = date.fromisoformat(entry["date"])
        quarters[f"{name}-daily-{day.year}-{(day.month + 2) // 3}"][entry["date"]] = _dressed(entry)
    return quarters


def _fallbacks(name: str) -> dict[str, list[Entry]]:
    sizes = defaultdict(list)
    for entry in read_library(library_path(name, "fallback")):
        sizes[f"{name}-fallback-{len(entry['rows'])}"].append(_dressed(entry))
    return sizes


def _offer(name: str) -> dict[str, object]:
    game = games.load(name)
    return {
        "titles": {language: Message(f"game.{name}").words(language) for language in LANGUAGES},
        "served": dict(game.SERVED),
        "nearest": {size: [nearest_tier(game, size, tier) for tier in TIERS] for size in game.SERVED},
        "usual": {size: usual_tier(game, size) for size in game.SERVED},
        "defaultSize": game.DEFAULT_SIZE,
        "bands": [_outline(band) for band in _bands()] if name == CAMPAIGN_GAME else [],
    }
