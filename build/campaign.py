"""The campaign's plan, and the choice of the levels that fit it."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from purrplex import games
from purrplex.cats import game
from purrplex.cats.board import KINDS
from purrplex.cats.solving.rules import last_cells
from purrplex.cli.parallel import parallel_map
from purrplex.cli.promises import tips_of
from purrplex.cli.shelf import Entry
from purrplex.making.generating import generate
from purrplex.model.bits import bits
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Puzzle, Request, Rows
from purrplex.model.tiers import Tier

CHOICE = 8  # fitting puzzles looked at for each level
MOST_CANDIDATES = 3000  # for one stretch


class Stretch(NamedTuple):
    """Levels of one size and tier. They need no rule that is still untaught, but for the one they teach."""

    levels: int
    size: int
    tier: Tier
    top: int = 10_000  # the highest score, which leaves room for the next stretch
    teaches: str | None = None


class Candidate(NamedTuple):
    puzzle: Puzzle
    tips: list[str]


# Each band opens gently and climbs through the tiers.
BANDS: dict[str, list[Stretch]] = {
    "kitten": [
        Stretch(1, 4, "tutorial", teaches="basics"),
        Stretch(2, 4, "tutorial"),
        Stretch(4, 5, "tutorial"),
        Stretch(3, 5, "easy", 14, teaches="region-in-line"),
        Stretch(5, 5, "easy", 25),
    ],
    "housecat": [
        Stretch(2, 6, "tutorial"),
        Stretch(3, 6, "easy", 14, teaches="line-in-region"),
        Stretch(8, 6, "easy", 26),
        Stretch(3, 6, "medium", 40, teaches="shared-attack"),
        Stretch(4, 6, "medium", 55),
    ],
    "tabby": [
        Stretch(3, 6, "easy", 16),
        Stretch(7, 7, "easy", 29),
        Stretch(6, 7, "medium", 42),
        Stretch(3, 7, "medium", 52, teaches="regions-in-lines"),
        Stretch(6, 7, "medium", 70),
    ],
    "mouser": [
        Stretch(6, 7, "easy", 30),
        Stretch(3, 7, "medium", 45, teaches="lines-in-regions"),
        Stretch(11, 7, "medium"),
        Stretch(5, 7, "hard", 110),
    ],
    "siamese": [
        Stretch(5, 8, "easy", 36),
        Stretch(12, 8, "medium"),
        Stretch(8, 8, "hard", 135),
    ],
    "bobcat": [
        Stretch(3, 8, "easy", 36),
        Stretch(9, 8, "medium"),
        Stretch(10, 8, "hard", 150),
        Stretch(3, 8, "expert", 220, teaches="what-if"),
    ],
    "lynx": [
        Stretch(4, 9, "easy", 38),
        Stretch(10, 9, "medium"),
        Stretch(9, 9, "hard", 165),
        Stretch(2, 9, "expert", 250),
    ],
    "panther": [
        Stretch(3, 10, "easy", 38),
        Stretch(11, 10, "medium"),
        Stretch(13, 10, "hard", 175),
        Stretch(3, 10, "expert", 280),
    ],
    "lioness": [
        Stretch(8, 10, "medium"),
        Stretch(10, 10, "hard", 130),
        Stretch(8, 11, "hard", 185),
        Stretch(4, 11, "expert", 300),
    ],
    "queen": [
        Stretch(6, 11, "medium"),
        Stretch(18, 11, "hard"),
        Stretch(6, 11, "expert", 450),
    ],
}


def campaign(avoid: set[str], jobs: int | None = None) -> Iterator[Entry]:
    """The levels in order, none with a fingerprint to avoid."""
    seen, taught, level = set(avoid), set[str](), 0
    for band, stretches in BANDS.items():
        floor = 0
        for number, stretch in enumerate(stretches):
            seeds = (f"campaign {band} {number} {index}" for index in range(MOST_CANDIDATES))
            candidates = parallel_map(partial(_candidate, stretch), seeds, jobs)
            fitting = list(
                islice(_fitting(candidates, stretch, floor, taught, seen), CHOICE * stretch.levels)
            )
            if len(fitting) < stretch.levels:
                raise ValueError(f"Only {len(fitting)} puzzles fit {stretch} in {band}.")
            for puzzle, tips in _ramp(fitting, stretch.levels):
                level, floor = level + 1, puzzle["score"]
                yield {"level": level, "band": band, **puzzle, "tips": [t for t in tips if t not in taught]}
                taught.update(tips)
                seen.add(puzzle["fingerprint"])


def guide(rows: Rows) -> list[dict[str, object]]:
    """The cats of a rank 0 puzzle in an order in which each is the last open cell of some `area`."""
    board, cats = game.parse(rows, []), 0
    steps: list[dict[str, object]] = []
    while hits := last_cells(board, board.position(cats)):
        # Where there is a choice, show a kind of unit that has not had its turn.
        shown = [step["kind"] for step in steps]
        hit = min(hits, key=lambda hit: shown.count(board.unit(hit.units[0])[0]))
        kind, area = board.unit(hit.units[0])[0], board.units[hit.units[0]]
        steps.append({"cell": hit.placed.bit_length() - 1, "area": list(bits(area)), "kind": kind})
        cats |= hit.placed
    return steps


def _candidate(stretch: Stretch, seed: str) -> Candidate:
    puzzle, grade = finish(generate(games.load(game.NAME), Request(stretch.size, stretch.tier, seed)))
    return Candidate(puzzle, tips_of(grade.rules))


def _fitting(
    candidates: Iterator[Candidate], stretch: Stretch, floor: int, taught: set[str], avoid: set[str]
) -> Iterator[Candidate]:
    seen = set(avoid)
    lesson = {stretch.teaches} - {None}
    for candidate in candidates:
        puzzle, tips = candidate
        fits = floor <= puzzle["score"] <= stretch.top and set(tips) - taught == lesson
        if fits and puzzle["fingerprint"] not in seen and (taught or _is_good_opener(puzzle["rows"])):
            seen.add(puzzle["fingerprint"])
            yield candidate


def _is_good_opener(rows: Rows) -> bool:
    """It has one region of one cell to start from, and its guide goes on to a row and a column."""
    sizes = Counter("".join(rows)).values()
    return list(sizes).count(1) == 1 and len({step["kind"] for step in guide(rows)}) == len(KINDS)


def _ramp(candidates: list[Candidate], count: int) -> list[Candidate]:
    """Those nearest to even steps from the lowest score to the highest, however the scores cluster."""
    remaining = sorted(candidates, key=_score)
    low, high, steps = _score(remaining[0]), _score(remaining[-1]), max(count - 1, 1)
    chosen = []
    for step in range(count):
        gaps = [abs((_score(candidate) - low) * steps - (high - low) * step) for candidate in remaining]
        chosen.append(remaining.pop(gaps.index(min(gaps))))
    return sorted(chosen, key=_score)


def _score(candidate: Candidate) -> int:
    return candidate.puzzle["score"]
