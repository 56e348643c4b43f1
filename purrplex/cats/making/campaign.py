"""The plan of the cats campaign, and the guide through its first level."""

from collections import Counter

from purrplex.cats.board import KINDS, parse
from purrplex.cats.solving.rules import RULES, last_cells
from purrplex.making.campaign import Plan, Stretch
from purrplex.model.bits import bits
from purrplex.model.puzzle import Grade, Puzzle, Rows


def guide(rows: Rows) -> list[dict[str, object]]:
    """The cats of a rank 0 puzzle in an order in which each is the last open cell of some `area`."""
    board, cats = parse(rows, []), 0
    steps: list[dict[str, object]] = []
    while hits := last_cells(board, board.position(cats)):
        # Where there is a choice, show a kind of unit that has not had its turn.
        shown = [step["kind"] for step in steps]
        hit = min(hits, key=lambda hit: shown.count(board.unit(hit.units[0])[0]))
        kind, area = board.unit(hit.units[0])[0], board.units[hit.units[0]]
        steps.append({"cell": hit.placed.bit_length() - 1, "area": list(bits(area)), "kind": kind})
        cats |= hit.placed
    return steps


def _is_good_opener(puzzle: Puzzle, _: Grade) -> bool:
    """It has one region of one cell to start from, and its guide goes on to a row and a column."""
    rows = puzzle["rows"]
    sizes = Counter("".join(rows)).values()
    return list(sizes).count(1) == 1 and len({step["kind"] for step in guide(rows)}) == len(KINDS)


# Each band opens gently and climbs through the tiers.
BANDS: dict[str, list[Stretch]] = {
    "kitten": [
        Stretch(1, 4, "tutorial", teaches="basics", suits=_is_good_opener),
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


PLAN = Plan(BANDS, {rule: rule if rank else "basics" for rule, rank in RULES.items()}, guide)
