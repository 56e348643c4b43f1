"""What each kind of library promises as a whole, beyond every entry passing the gate."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise

from purrplex import games
from purrplex.cats.solving.rules import RULES
from purrplex.cli.shelf import CAMPAIGN_GAME, Entry, library_path
from purrplex.making.daily import schedule, shipped_dates
from purrplex.model.tiers import TIERS
from purrplex.model.words import Message

LEVELS = 250
CAMPAIGN_SIZES = list(range(4, 12))
LEAST_FALLBACKS = 5

# It takes a game's name and the entries as the gate found them, each with the `rules` that it needs.
Promise = Callable[[str, list[Entry]], Iterator[Message]]


def shipped() -> dict[str, tuple[str, Promise]]:
    """The game and the promises of each shipped library, by its file name."""
    kinds: list[tuple[str, str, Promise]] = [(CAMPAIGN_GAME, "campaign", campaign_faults)]
    for name in games.NAMES:
        kinds += [(name, "daily", daily_faults), (name, "fallback", fallback_faults)]
    return {library_path(name, kind).name: (name, promise) for name, kind, promise in kinds}


def tips_of(rules: Iterable[str]) -> list[str]:
    """The coach tips that cover these rules: one for all of rank 0, and one for each of the others."""
    return list(dict.fromkeys(rule if RULES[rule] else "basics" for rule in rules))


def campaign_faults(name: str, levels: list[Entry]) -> Iterator[Message]:
    if [level.get("level") for level in levels] != list(range(1, LEVELS + 1)):
        yield Message("promise.levels", count=LEVELS)
        return
    yield from _repeats(levels)
    if {level["tier"] for level in levels} != set(TIERS):
        yield Message("promise.tiers")
    bands = [list(band) for _, band in groupby(levels, key=lambda level: level.get("band"))]
    sizes = [[len(level["rows"]) for level in band] for band in bands]
    stepping = all(min(one) <= min(later) and max(one) <= max(later) for one, later in pairwise(sizes))
    if not stepping or sorted({size for band in sizes for size in band}) != CAMPAIGN_SIZES:
        yield Message("promise.sizes", least=CAMPAIGN_SIZES[0], most=CAMPAIGN_SIZES[-1])
    for number, band in enumerate(bands):
        yield from _band_faults(band, late=number >= len(bands) / 2)
    yield from _tip_faults(levels)


def daily_faults(name: str, entries: list[Entry]) -> Iterator[Message]:
    dates = shipped_dates()
    if [entry.get("date") for entry in entries] != [day.isoformat() for day in dates]:
        yield Message("promise.dates", first=dates[0], last=dates[-1])
        return
    for day, entry in zip(dates, entries, strict=True):
        size, tiers = schedule(games.load(name), day)
        if len(entry["rows"]) != size or entry["tier"] not in tiers or entry.get("starters"):
            yield Message("promise.schedule", date=day, size=size, tier=Message(f"tier.{tiers[0]}"))
    yield from _repeats(entries)


def fallback_faults(name: str, entries: list[Entry]) -> Iterator[Message]:
    counts = Counter((len(entry["rows"]), entry["tier"]) for entry in entries)
    for size, tiers in games.load(name).SERVED.items():
        for tier in tiers:
            if counts[size, tier] < LEAST_FALLBACKS:
                yield Message(
                    "promise.fallbacks", size=size, tier=Message(f"tier.{tier}"), least=LEAST_FALLBACKS
                )
    yield from _repeats(entries)


def _repeats(entries: list[Entry]) -> Iterator[Message]:
    first: dict[str, int] = {}
    for number, entry in enumerate(entries, 1):
        if first.setdefault(entry["fingerprint"], number) != number:
            yield Message("promise.repeat", first=first[entry["fingerprint"]], second=number)


def _band_faults(band: list[Entry], late: bool) -> Iterator[Message]:
    for before, level in pairwise(band):
        if level["score"] < before["score"]:
            yield Message("promise.score", level=level["level"])
    for place, level in enumerate(band):
        at_end = place > len(band) / 2 and all(later["tier"] == "expert" for later in band[place:])
        if level["tier"] == "expert" and not (late and at_end):
            yield Message("promise.expert", level=level["level"])


def _tip_faults(levels: list[Entry]) -> Iterator[Message]:
    taught: list[str] = []
    for level in levels:
        due = [tip for tip in tips_of(level["rules"]) if tip not in taught]
        if level.get("tips") != due:
            yield Message("promise.tips", level=level["level"])
        taught += due
    if unmet := [tip for tip in tips_of(RULES) if tip not in taught]:
        yield Message("promise.rules", rules=unmet)
