"""The named techniques. Each finds all of its hits in a position, and knows nothing of the answer."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from purrplex.model.bits import bits
from purrplex.sudoku.board import CELLS, HOUSES, HOUSES_OF
from purrplex.sudoku.solving.candidates import (
    AFTER,
    BITS,
    CELL_FIELDS,
    FIELD,
    FLAG,
    FLAGS,
    LOWEST,
    MEETING,
    NEEDS_OF,
    OPTIONS,
    OPTIONS_OF,
    TOP,
    WIDTH,
    Mask,
    Position,
    alone,
    candidates_in,
    fields_under,
    house_need,
    meeting,
    occupied,
    starved,
    top_need,
    union,
)
from purrplex.sudoku.solving.solver import DEAD, wave


class Hit(NamedTuple):
    """What a technique found: a candidate to place, or some to strike out."""

    base: tuple[int, ...]  # the needs that the reasoning starts from
    cover: tuple[int, ...] = ()  # the needs that their candidates are bound to meet as well
    placed: int | None = None
    struck: Mask = 0
    waves: int = 0  # how many rounds of singles a trial ran for
    pattern: Mask = 0  # a wing's candidates, of which another hit of its round may strike some

    @property
    def leaves(self) -> Mask:
        return ~self.struck if self.placed is None else AFTER[self.placed]


class Rule(NamedTuple):
    name: str
    rank: int
    weight: int  # how hard a person finds it
    find: Callable[[Position], list[Hit]]


def _fields_of(needs: range) -> Mask:
    return union(FIELD << (WIDTH * need) for need in needs)


_ROW_FIELDS, _COLUMN_FIELDS, _BOX_FIELDS = (_fields_of(range(start, start + 81)) for start in (81, 162, 243))
_LINE_FIELDS = _ROW_FIELDS | _COLUMN_FIELDS
_HOUSE_NEEDS = [[house_need(house, digit) for digit in range(1, 10)] for house in range(27)]
_NINE_FIELDS = union(1 << (WIDTH * need) for need in range(9))
_HOUSE_ENDS = union(FLAG[needs[-1]] for needs in _HOUSE_NEEDS)


def placements(singles: Mask) -> list[Hit]:
    """One hit for each of these candidates, without any that an earlier one rules out."""
    hits = []
    while singles:
        candidate = TOP[singles.bit_length()]
        hits.append(Hit((top_need(singles),), placed=candidate))
        singles &= AFTER[candidate]
    return hits[::-1]


def _last_cells(position: Position) -> list[Hit]:
    """A house has its last cell when just one of its nine needs is unmet.

    Multiplying by `_NINE_FIELDS` adds each field into the eight above it, as 101 × 111 = 11211 does.
    One product counts every house's unmet needs in its last field, and another spreads the verdicts back.
    """
    counts = ((position & FLAGS) >> 9) * _NINE_FIELDS
    not_one = occupied(counts ^ LOWEST) & _HOUSE_ENDS
    first_flags = (_HOUSE_ENDS ^ not_one) >> (8 * WIDTH)
    return placements(position & fields_under(first_flags * _NINE_FIELDS))


def _singles(fields: Mask, position: Position) -> list[Hit]:
    return placements(alone(position & OPTIONS & fields))


@lru_cache(maxsize=1)  # one technique after another looks at the same position
def _all_fields(position: Position) -> list[int]:
    # Cut in two steps, so that most shifts are of a short integer.
    nine_fields = (1 << (9 * WIDTH)) - 1
    nines = [(position >> start) & nine_fields for start in range(0, 324 * WIDTH, 9 * WIDTH)]
    return [(nine >> shift) & FIELD for nine in nines for shift in range(0, 9 * WIDTH, WIDTH)]


def _thirds(options: Mask) -> Mask:
    """One bit for each run of three cells, a line's boxes or a box's rows: 000_110_010 gives 000_001_001."""
    return (options | (options >> 1) | (options >> 2)) & (LOWEST * 0b001_001_001)


def _box_columns(options: Mask) -> Mask:
    """One bit for each column of a box: 000_110_010 gives 000_000_110."""
    return (options | (options >> 3) | (options >> 6)) & (LOWEST * 0b111)


def _confined(position: Position, crossings: Mask, crossing: int) -> list[Hit]:
    """Needs whose candidates all lie in one crossing house: its row (1), column (2) or box (3)."""
    hits, fields = [], _all_fields(position)
    for bit in bits(alone(crossings)):
        need, other = bit // WIDTH, NEEDS_OF[TOP[bit + 1]][crossing]
        if fields[other].bit_count() > fields[need].bit_count():
            hits.append(Hit((need,), (other,), struck=position & MEETING[other] & ~MEETING[need]))
    return hits


def _pointing(position: Position) -> list[Hit]:
    boxes = position & _BOX_FIELDS
    return _confined(position, _thirds(boxes), 1) + _confined(position, _box_columns(boxes), 2)


def _claiming(position: Position) -> list[Hit]:
    return _confined(position, _thirds(position & _LINE_FIELDS), 3)


# Subsets and fish are one idea. In a 9×9 table of candidates, if some k needs of one side can be met only
# in k needs of the other, they use those up. Each family lists its tables as (base needs, cover needs).
_TABLES = {
    "naked": list(zip(HOUSES, _HOUSE_NEEDS, strict=True)),
    "hidden": list(zip(_HOUSE_NEEDS, HOUSES, strict=True)),
    "fish": [
        ([house_need(line, digit) for line in lines], [house_need(line, digit) for line in across])
        for digit in range(1, 10)
        for lines, across in ((range(9), range(9, 18)), (range(9, 18), range(9)))
    ],
}


@lru_cache(maxsize=3)  # each family's, for one size after another
def _open_tables(family: str, position: Position) -> list[tuple[list[int], list[int]]]:
    """The tables with only their unmet base needs."""
    fields = _all_fields(position)
    return [([need for need in needs if fields[need]], across) for needs, across in _TABLES[family]]


def _locked_sets(family: str, size: int, position: Position) -> list[Hit]:
    fields = _all_fields(position)
    hits = []
    for unmet, across in _open_tables(family, position):
        # With fewer, the other needs form a smaller set the other way round, which strikes the same.
        if len(unmet) < 2 * size:
            continue
        for base in combinations([need for need in unmet if fields[need].bit_count() <= size], size):
            places = 0
            for need in base:
                places |= fields[need]
            if places.bit_count() == size and any(
                fields[need] & places for need in unmet if need not in base
            ):
                cover = tuple(need for place, need in enumerate(across) if places & (1 << place))
                hits.append(Hit(base, cover, struck=position & meeting(cover) & ~meeting(base)))
    return hits


def _xy_wings(position: Position) -> list[Hit]:
    """Whichever digit a two-digit pivot takes, one of its two wings is left with the same third digit."""
    fields = _all_fields(position)
    pairs = [cell for cell in CELLS if fields[cell].bit_count() == 2]
    hits = []
    for pivot in pairs:
        houses = set(HOUSES_OF[pivot])
        wings = [
            cell
            for cell in pairs
            if (fields[cell] & fields[pivot]).bit_count() == 1 and not houses.isdisjoint(HOUSES_OF[cell])
        ]
        for first, second in combinations(wings, 2):
            if (fields[first] ^ fields[second]) == fields[pivot]:
                third = (fields[first] & fields[second]).bit_length() - 1
                one, other = OPTIONS_OF[first][third], OPTIONS_OF[second][third]
                rivals = OPTIONS & ~(AFTER[one] | AFTER[other] | MEETING[first] | MEETING[second])
                if struck := position & rivals:
                    cells = pivot, first, second
                    hits.append(Hit(cells, struck=struck, pattern=position & meeting(cells)))
    return hits


def _trials(position: Position) -> list[Hit]:
    """Assume each candidate and follow singles, all in step, until the first of them run into a dead end."""
    running = [(candidate, position & AFTER[candidate]) for candidate in candidates_in(position)]
    waves = 0
    while running:
        failed: list[int] = []
        moving = []
        for candidate, before in running:
            if failed:  # so this is the last wave, and the others need not advance
                if starved(before):
                    failed.append(candidate)
            elif (after := wave(before, [])) == DEAD:
                failed.append(candidate)
            elif after != before:
                moving.append((candidate, after))
        if failed:
            return [Hit((candidate // 9,), struck=BITS[candidate], waves=waves) for candidate in failed]
        running = moving
        waves += 1
    return []


# From the simplest. The ranks are singles, locked candidates, subsets, fish and wings, and the trial.
RULES = (
    Rule("last-cell", 0, 0, _last_cells),
    Rule("box-single", 0, 1, partial(_singles, _BOX_FIELDS)),
    Rule("line-single", 0, 3, partial(_singles, _LINE_FIELDS)),
    Rule("naked-single", 0, 6, partial(_singles, CELL_FIELDS)),
    Rule("pointing", 1, 15, _pointing),
    Rule("claiming", 1, 18, _claiming),
    Rule("naked-pair", 2, 22, partial(_locked_sets, "naked", 2)),
    Rule("hidden-pair", 2, 26, partial(_locked_sets, "hidden", 2)),
    Rule("naked-triple", 2, 30, partial(_locked_sets, "naked", 3)),
    Rule("hidden-triple", 2, 34, partial(_locked_sets, "hidden", 3)),
    Rule("naked-quad", 2, 38, partial(_locked_sets, "naked", 4)),
    Rule("hidden-quad", 2, 42, partial(_locked_sets, "hidden", 4)),
    Rule("x-wing", 3, 45, partial(_locked_sets, "fish", 2)),
    Rule("xy-wing", 3, 50, _xy_wings),
    Rule("swordfish", 3, 55, partial(_locked_sets, "fish", 3)),
    Rule("trial", 4, 60, _trials),
)


def up_to(rank: int) -> tuple[Rule, ...]:
    return tuple(rule for rule in RULES if rule.rank <= rank)
