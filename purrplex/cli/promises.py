"""What each kind of library promises as a whole, beyond every entry passing the gate."""

from collections import Counter
from collections.abc import Callable, Iterator

from purrplex import games
from purrplex.cli.shelf import Entry, library_path
from purrplex.making import campaign
from purrplex.making.daily import schedule, shipped_dates
from purrplex.making.generating import generator_of
from purrplex.model.words import Message

LEAST_FALLBACKS = 5

# It takes a variant's key and the entries as the gate found them, each with the `rules` that it needs.
Promise = Callable[[str, list[Entry]], Iterator[Message]]


def shipped() -> dict[str, tuple[str, Promise]]:
    """The variant's key and the promises of each shipped library, by its file name."""
    kinds: list[tuple[str, str, Promise]] = [(name, "campaign", campaign_faults) for name in campaign.plans()]
    for name in games.NAMES:
        kinds.append((name, "daily", daily_faults))
        kinds += [(each.key, "fallback", fallback_faults) for each in games.variants(name) if each.generator]
    return {library_path(name, kind).name: (name, promise) for name, kind, promise in kinds}


def campaign_faults(name: str, levels: list[Entry]) -> Iterator[Message]:
    yield from campaign.faults(campaign.plans()[name], levels)
    yield from _repeats(levels)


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
    for size, tiers in generator_of(games.keyed(name)).served.items():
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
