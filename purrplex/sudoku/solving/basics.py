"""Singles, locked candidates, subsets and plain fish, and the trial that follows singles."""

from functools import lru_cache
from itertools import combinations

from purrplex.model.bits import bits
from purrplex.sudoku.board import HOUSES
from purrplex.sudoku.solving.candidates import (
    AFTER,
    BITS,
    FIELD,
    FLAG,
    FLAGS,
    LOWEST,
    MEETING,
    NEEDS_OF,
    OPTIONS,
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
from purrplex.sudoku.solving.hits import Hit, all_fields
from purrplex.sudoku.solving.solver import DEAD, wave


def _fields_of(needs: range) -> Mask:
    return union(FIELD << (WIDTH * need) for need in needs)


_ROW_FIELDS, _COLUMN_FIELDS, BOX_FIELDS = (_fields_of(range(start, start + 81)) for start in (81, 162, 243))
LINE_FIELDS = _ROW_FIELDS | _COLUMN_FIELDS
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


def last_cells(position: Position) -> list[Hit]:
    """A house has its last cell when just one of its nine needs is unmet.

    Multiplying by `_NINE_FIELDS` adds each field into the eight above it, as 101 × 111 = 11211 does.
    One product counts every house's unmet needs in its last field, and another spreads the verdicts back.
    """
    counts = ((position & FLAGS) >> 9) * _NINE_FIELDS
    not_one = occupied(counts ^ LOWEST) & _HOUSE_ENDS
    first_flags = (_HOUSE_ENDS ^ not_one) >> (8 * WIDTH)
    return placements(position & fields_under(first_flags * _NINE_FIELDS))


def lone_candidates(fields: Mask, position: Position) -> list[Hit]:
    return placements(alone(position & OPTIONS & fields))


def _thirds(options: Mask) -> Mask:
    """One bit for each run of three cells, a line's boxes or a box's rows: 000_110_010 gives 000_001_001."""
    return (options | (options >> 1) | (options >> 2)) & (LOWEST * 0b001_001_001)


def _box_columns(options: Mask) -> Mask:
    """One bit for each column of a box: 000_110_010 gives 000_000_110."""
    return (options | (options >> 3) | (options >> 6)) & (LOWEST * 0b111)


def _confined(position: Position, crossings: Mask, crossing: int) -> list[Hit]:
    """Needs whose candidates all lie in one crossing house: its row (1), column (2) or box (3)."""
    hits, fields = [], all_fields(position)
    for bit in bits(alone(crossings)):
        need, other = bit // WIDTH, NEEDS_OF[TOP[bit + 1]][crossing]
        if fields[other].bit_count() > fields[need].bit_count():
            hits.append(Hit((need,), (other,), struck=position & MEETING[other] & ~MEETING[need]))
    return hits


def pointing(position: Position) -> list[Hit]:
    boxes = position & BOX_FIELDS
    return _confined(position, _thirds(boxes), 1) + _confined(position, _box_columns(boxes), 2)


def claiming(position: Position) -> list[Hit]:
    return _confined(position, _thirds(position & LINE_FIELDS), 3)


# Subsets and fish are one idea. In a 9×9 table of candidates, if some k needs of one side can be met only
# in k needs of the other, they use those up. Each family lists its tables as (base needs, cover needs).
TABLES = {
    "naked": list(zip(HOUSES, _HOUSE_NEEDS, strict=True)),
    "hidden": list(zip(_HOUSE_NEEDS, HOUSES, strict=True)),
    "fish": [
        ([house_need(line, digit) for line in lines], [house_need(line, digit) for line in across])
        for digit in range(1, 10)
        for lines, across in ((range(9), range(9, 18)), (range(9, 18), range(9)))
    ],
}


@lru_cache(maxsize=3)  # each family's, for one size after another
def open_tables(family: str, position: Position) -> list[tuple[list[int], list[int]]]:
    """The tables with only their unmet base needs."""
    fields = all_fields(position)
    return [([need for need in needs if fields[need]], across) for needs, across in TABLES[family]]


def locked_sets(family: str, size: int, position: Position) -> list[Hit]:
    fields = all_fields(position)
    hits = []
    for unmet, across in open_tables(family, position):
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


def trials(position: Position) -> list[Hit]:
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
            return [Hit((candidate // 9,), struck=BITS[candidate], length=waves) for candidate in failed]
        running = moving
        waves += 1
    return []
