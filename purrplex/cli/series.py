"""The puzzles that the options of `generate` and `print` ask for."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from os import urandom
from typing import Any

from purrplex import api
from purrplex.cli.parallel import parallel_map

SECOND_TRIES = 20


def puzzles(options: Namespace) -> Iterator[dict[str, Any]]:
    """Dressed puzzles, all different until a small size runs out. Each one's `seed` makes it again alone."""
    names = ("game", "variant", "size", "tier", "starters", "rule", "figure", "lang")
    make = partial(_make, {name: getattr(options, name) for name in names})
    first = urandom(6).hex() if options.seed is None else options.seed
    seeds = (f"{first}-{number}" if number > 1 else first for number in range(1, options.count + 1))
    seen: set[str] = set()
    run_out = False
    for puzzle in parallel_map(make, seeds, options.jobs):
        if puzzle["fingerprint"] in seen and not run_out:
            others = (make(f"{puzzle['seed']}.{again}") for again in range(1, SECOND_TRIES + 1))
            puzzle = next((other for other in others if other["fingerprint"] not in seen), puzzle)
            run_out = puzzle["fingerprint"] in seen
        seen.add(puzzle["fingerprint"])
        yield puzzle


def _make(request: dict[str, object], seed: str) -> Any:
    return api.call("generate", {**request, "seed": seed})
