"""Accounts for each row and column of a table as board or margin, and chooses between two ways to do so."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice, pairwise
from typing import NamedTuple

from purrplex import games
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Reading, Verdict
from purrplex.model.words import Message, Refusal
from purrplex.reading import cutting
from purrplex.reading.spelling import LARGEST, Spelling, Table

_ORDINAL = re.compile(r"\D*?(\d{1,3})[\W行列]?|(?:\w+\W)?([a-zA-Z])\W?")
_MOST_WAYS = 40  # to choose which empty rows belong to the board
_TELLING_COUNT = 6  # a shorter row may well count up by chance


class Way(NamedTuple):
    """One way to read a table."""

    reading: Reading
    square: Table
    place: Message
    beside: str  # words in the margin
    doubt: Message | None  # why it stands only if it is proved


def usual_width(table: Table) -> int:
    counts = Counter(map(len, table))
    return max(counts, key=lambda width: (counts[width], width == len(table), width), default=0)


def is_numbering(cells: Sequence[str]) -> bool:
    """Whether the cells count up or down, as "1 2 3", "r1 r2 r3" and "A B C" do."""
    if len(cells) < cutting.FEWEST_CELLS or len(set(cells)) < len(cells):
        return False
    found = [_ORDINAL.fullmatch(cell) for cell in cells]
    places = [int(place[1]) if place[1] else ord(place[2].lower()) for place in found if place]
    if places[-2:] == [ord("h"), ord("j")]:  # rows are often lettered without an I
        places[-1] -= 1
    return len(places) == len(found) and {after - before for before, after in pairwise(places)} in ({1}, {-1})


def is_heading(row: list[str], below: Sequence[str] = ()) -> bool:
    """Whether a row numbers the columns, perhaps after a corner."""
    cells = [cell for cell in row if cell]
    counts = is_numbering(cells) or (len(cells) > _TELLING_COUNT and is_numbering(cells[1:]))
    return counts and 3 * len(cells) > 2 * len(row) and not _runs_on(row, below)


def _runs_on(edge: Sequence[str], inner: Sequence[str]) -> bool:
    """Whether the next row or column mostly repeats this one, as regions do and numbering does not."""
    return 2 * sum(one == other for one, other in zip(edge, inner, strict=False)) >= len(edge)


def _verdict(spelling: Spelling, reading: Reading) -> Job[Verdict]:
    game = games.load(spelling.NAME)
    try:
        return (yield from game.search(game.parse(reading.rows, reading.starters))).verdict
    except Refusal:
        return "none"


def is_proved(spelling: Spelling, reading: Reading) -> Job[bool]:
    return (yield from _verdict(spelling, reading)) == "unique"


def settle(spelling: Spelling, table: Table, *, margins: bool = True) -> Job[Way]:
    """The one way to read a table, or of several the one that is a proved puzzle. Raises Refusal."""
    first, *others = found = ways(spelling, table)
    if not others and not (first.doubt and margins):
        return first
    proved = []
    for way in found:
        outcome = yield from _verdict(spelling, way.reading)
        # Numbering that is taken for clues all but always clashes with the real ones.
        if outcome == "unique" or (outcome == "multiple" and spelling.HAS_BLANKS and not others):
            proved.append(way)
    if len(proved) == 1:
        return proved[0]
    if not others and first.doubt:
        raise Refusal(first.doubt.key, **first.doubt.params)
    raise Refusal("reading.two-ways", first=first.place, second=others[0].place)


def is_sound(spelling: Spelling, table: Table) -> bool:
    with suppress(Refusal):
        return bool(ways(spelling, table))
    return False


def ways(spelling: Spelling, table: Table) -> list[Way]:
    """Each different board that the table can be. Raises a Refusal that says why there is none."""
    filled = [row for row in table if any(row)] or table
    width = usual_width(filled)
    if min(len(filled), width) > LARGEST + 2 or width > LARGEST**2:
        raise Refusal("reading.too-large", most=LARGEST)
    body = filled[1:] if len(filled) > 2 and is_heading(filled[0], filled[1]) else filled
    if any(len(row) != width for row in filled):
        trimmed = [cutting.without_empty_ends(row) for row in filled]
        if len(set(map(len, trimmed))) == 1:  # some rows end in a separator
            return ways(spelling, trimmed)
        row, cells = next(found for found in enumerate([*body, filled[0]], 1) if len(found[1]) != width)
        raise Refusal("reading.ragged", row=row, count=len(cells), others=width)
    table = [row if any(row) else [""] * width for row in table]
    found: list[Way] = []
    faults = []
    for heads, rows in _rows(spelling, table):
        for columns in _columns(spelling, [table[row] for row in rows]):
            if all(is_numbering([table[head][column] for column in columns]) for head in heads):
                try:
                    way = _way(spelling, table, heads, rows, columns)
                except Refusal as fault:
                    faults.append(fault)
                else:
                    found += [way] * all(way.reading != other.reading for other in found)
    if found:
        return found
    raise faults[-1] if faults else _misshapen(spelling, body)


def _misshapen(spelling: Spelling, table: Table) -> Refusal:
    columns = [*zip(*table, strict=True)]
    width = len(columns)
    if width > 1 and len(table) > 1:
        width -= is_numbering(columns[0]) and not _runs_on(columns[0], columns[1])
        width -= 0 if spelling.HAS_BLANKS else sum(not any(column) for column in columns)
    return Refusal("reading.not-square", count=len(table), width=width)


def _rows(spelling: Spelling, table: Table) -> Iterator[tuple[list[int], list[int]]]:
    """The rows that may number the columns, and the board's. An empty row counts only if it is needed."""
    filled = [place for place, row in enumerate(table) if any(row)] or [*range(len(table))]
    edges = (
        [place for place in (filled[0], filled[-1]) if is_heading(table[place])] if len(filled) > 4 else []
    )
    for heads in ([], *([edge] for edge in edges), *([edges] if len(edges) > 1 else [])):
        rows = [place for place in filled if place not in heads]
        start = filled[0] if filled[0] in heads else 0
        empty = [place for place in range(start, len(table)) if place not in filled]
        missing = min(len(table[0]), spelling.SIZES[-1]) - len(rows) if spelling.HAS_BLANKS else 0
        for kept in islice(combinations(empty, missing if 0 < missing <= len(empty) else 0), _MOST_WAYS):
            yield heads, sorted([*rows, *kept])


def _columns(spelling: Spelling, table: Table) -> Iterator[list[int]]:
    """The columns of each square whose other columns are empty, or hold numbering, remarks or its answer."""
    size, columns = len(table), [*zip(*table, strict=True)]
    longest = [max(map(len, column)) for column in columns]
    for start in range(len(columns) - size + 1):
        spaced = range(start, start + size + size // 3 - 1)  # with an empty column between boxes of three
        is_boxed = (
            size % 3 == 0 and spaced.stop <= len(columns) and not any(longest[start + 3 : spaced.stop : 4])
        )
        boxes = [place for place in spaced if (place - start) % 4 != 3]
        for chosen in ([*range(start, start + size)], *[boxes] * is_boxed):
            widest = max(longest[place] for place in chosen)
            rest = [
                column
                for place, column in enumerate(columns)
                if place not in chosen and longest[place] and not is_numbering(column)
                if not _is_remarks(column, widest)
            ]
            if not rest or (len(rest) == size and spelling.is_answer([cell for row in rest for cell in row])):
                yield chosen


def _is_remarks(column: Sequence[str], widest_cell: int) -> bool:
    return widest_cell <= 3 <= min((len(cell) for cell in column if cell), default=0) > widest_cell


def _way(spelling: Spelling, table: Table, heads: list[int], rows: list[int], columns: list[int]) -> Way:
    size, least, most = len(rows), spelling.SIZES[0], spelling.SIZES[-1]
    if size > LARGEST:
        raise Refusal("reading.too-large", most=LARGEST)
    if size not in spelling.SIZES:
        key = "reading.size.only" if least == most else "reading.size"
        raise Refusal(key, size=size, least=least, most=most)
    square = [[table[row][column] for column in columns] for row in rows]
    upright = [[table[row][column] for row in rows] for column in range(len(table[0]))]
    margins = [cells for column, cells in enumerate(upright) if column not in columns and any(cells)]
    first, second, last = (upright[columns[place]] for place in (0, 1, -1))
    if last[0][:1].isalpha() and _is_remarks(last, max(len(cell) for row in square for cell in row[:-1])):
        raise Refusal("reading.not-square", count=size, width=size - 1)
    reading = spelling.board(square)

    def doubt(edge: str, count: int, width: int) -> Message:
        return Message("reading.doubt", edge=Message(f"reading.{edge}"), size=size, count=count, width=width)

    # Numbering in the board may be its margin, and a margin that runs on into it may be part of it.
    doubts = []
    if size >= _TELLING_COUNT and not heads:
        doubts += [doubt("row", size - 1, size)] * (is_numbering(square[0]) and square[0] != square[1])
        doubts += [doubt("column", size, size - 1)] * (is_numbering(first) and first != second)
    if not (heads and margins):
        if any(_runs_on(table[head], edge) for head in heads for edge in (square[0], square[-1])):
            doubts.append(doubt("row", size + 1, size))
        if any(_runs_on(cells, edge) for cells in margins if is_numbering(cells) for edge in (first, last)):
            doubts.append(doubt("column", size, size + 1))
    place = Message(
        "reading.place", top=rows[0] + 1, bottom=rows[-1] + 1, left=columns[0] + 1, right=columns[-1] + 1
    )
    beside = " ".join(next(filter(None, cells)) for cells in margins if not is_numbering(cells))
    return Way(reading, square, place, beside, doubts[0] if doubts else None)
