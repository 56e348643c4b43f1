"""Makes the shipped libraries, the same every time: `python -m build.libraries`.

Players hold records of levels and dailies, so those that are released stay as they are.
"""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from purrplex import games
from purrplex.cli.options import add_jobs
from purrplex.cli.parallel import parallel_map
from purrplex.cli.shelf import FOLDER, Entry, library_path, read_library
from purrplex.cli.writing import write_whole
from purrplex.making import campaign
from purrplex.making.daily import daily, shipped_dates
from purrplex.making.generating import generate, generator_of
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Request
from purrplex.model.tiers import Tier

FALLBACKS = 6  # for each size and tier


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m build.libraries", description=__doc__)
    parser.add_argument("--game", choices=games.NAMES, help="make only this game's libraries")
    parser.add_argument("--variant", help="and only this variant's")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where they are kept")
    parser.add_argument("--replace", action="store_true", help="overwrite released levels and dailies")
    add_jobs(parser)
    options = parser.parse_args(arguments)
    options.folder.mkdir(parents=True, exist_ok=True)
    names = [options.game] if options.game else games.NAMES
    made = [each for name in names for each in games.variants(name) if each.generator]
    keys = [each.key for each in made if options.variant in (None, each.name)]
    return int(sum(build_variant(key, options.folder, options.replace, options.jobs) for key in keys) > 0)


def build_variant(name: str, folder: Path, replace: bool, jobs: int | None) -> int:
    """Write one variant's libraries, and count the released entries that would now come out differently.

    A daily comes from its date alone, so the dailies go first and the other libraries keep clear of them.
    """
    fixed = {"daily": "date"} if name in games.NAMES else {}
    if name in campaign.plans():
        fixed["campaign"] = "level"
    used: set[str] = set()
    drifted = 0
    for kind, key in fixed.items():
        path = library_path(name, kind, folder)
        fresh = list(dailies(name, jobs) if kind == "daily" else levels(name, used, jobs))
        released = {} if replace or not path.exists() else {one[key]: one for one in read_library(path)}
        if changed := sum(released.get(entry[key], entry) != entry for entry in fresh):
            print(f"{path.name}: kept {changed} released entries that now differ", file=sys.stderr)
        entries = ({entry[key]: entry for entry in fresh} | released).values()
        write_library(path, entries)
        used.update(entry["fingerprint"] for entry in entries)
        drifted += changed
    write_library(library_path(name, "fallback", folder), fallbacks(name, frozenset(used), jobs))
    return drifted


def dailies(name: str, jobs: int | None) -> Iterator[Entry]:
    return parallel_map(partial(_daily, name), shipped_dates(), jobs)


def levels(name: str, avoid: set[str], jobs: int | None) -> Iterator[Entry]:
    return campaign.build(name, avoid, partial(parallel_map, jobs=jobs))


def fallbacks(name: str, avoid: frozenset[str], jobs: int | None) -> list[Entry]:
    kinds = [(size, tier) for size, tiers in generator_of(games.keyed(name)).served.items() for tier in tiers]
    return [entry for batch in parallel_map(partial(_fallbacks, name, avoid), kinds, jobs) for entry in batch]


def write_library(path: Path, entries: Iterable[Entry]) -> None:
    lines = [json.dumps(entry, separators=(",", ":")) + "\n" for entry in entries]
    write_whole({path: "".join(lines).encode()})
    print(f"{path.name}: {len(lines)} puzzles")


def _daily(name: str, day: date) -> Entry:
    return {"date": day.isoformat(), **finish(daily(games.load(name), day))}


def _fallbacks(name: str, avoid: frozenset[str], kind: tuple[int, Tier]) -> list[Entry]:
    entries: list[Entry] = []
    for number in range(FALLBACKS):
        puzzle, _ = finish(generate(games.keyed(name), Request(*kind, f"fallback {number}", avoid=avoid)))
        entries.append({**puzzle})
        avoid |= {puzzle["fingerprint"]}
    return entries


if __name__ == "__main__":
    raise SystemExit(main())
