"""Finds the square in a table of cells: inside its margins, or folded into one line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import isqrt

from purrplex.model.puzzle import Reading
from purrplex.model.words import Refusal
from purrplex.reading import cutting
from purrplex.reading.spelling import LARGEST, Line, Spelling, Table

_ORDINAL = re.compile(r"\D*?(\d{1,3})\D?|(?:\w+\W)?([a-zA-Z])\W?")
_BETWEEN_ROWS = [
    re.compile(pattern)
    for pattern in (r"[\])}][\s,;]*[\[({]", r"\\n", "/", ";", r"\|", ",", r"\s+", "-", r"\.")
]
_QUOTED = re.compile(r'(?:^|[,;\t])"([^",]{16,})"(?=[,;\t]|$)')
_RUN = re.compile(r"[^\s,;:|/\"'\\=?&()\[\]]{25,}")


def usual_width(table: Table) -> int:
    counts = Counter(map(len, table))
    return max(counts, key=lambda width: (counts[width], width == len(table), width), default=0)


def is_numbering(cells: Sequence[str]) -> bool:
    """Whether the cells count up or down, as "1 2 3", "r1 r2 r3" and "A B C" do."""
    found = [_ORDINAL.fullmatch(cell) for cell in cells if cell]
    places = [int(place[1]) if place[1] else ord(place[2].lower()) for place in found if place]
    if places[-2:] == [ord("h"), ord("j")]:  # rows are often lettered without an I
        places[-1] -= 1
    steps = {after - before for before, after in pairwise(places)}
    return len(places) == len(found) >= cutting.FEWEST_CELLS and steps in ({1}, {-1})


def settle(spelling: Spelling, table: Table) -> tuple[Reading, Table]:
    """The board in a table, and its own cells there. Raises a Refusal that says why there is none."""
    size, width = len(table), usual_width(table)
    if min(size, width) > LARGEST or width > LARGEST**2:
        raise Refusal("reading.too-large", most=LARGEST)
    for number, row in enumerate(table, 1):
        if len(row) != width:
            raise Refusal("reading.ragged", row=number, count=len(row), others=width)
    squares = list(_squares(table)) if width > size else [table] if width == size else []
    if not squares:
        raise Refusal("reading.not-square", count=size, width=width)
    if size not in spelling.SIZES:
        least, most = spelling.SIZES[0], spelling.SIZES[-1]
        raise Refusal(
            "reading.size.only" if least == most else "reading.size", size=size, least=least, most=most
        )
    found, faults = [], []
    for square in squares:
        try:
            found.append((spelling.board(square), square))
        except Refusal as fault:
            faults.append(fault)
    if not found:
        raise faults[0]
    if any(reading != found[0][0] for reading, _ in found):
        raise Refusal("reading.which-columns", width=width, size=size)
    return found[0]


def _squares(table: Table) -> Iterator[Table]:
    """The squares that are left when columns that are empty, or hold row numbers or remarks, are dropped."""
    size, columns = len(table), list(zip(*table, strict=True))
    spacers = columns[3::4]  # as between the boxes of a Sudoku
    if len(columns) - len(spacers) == size and len(spacers) > 1 and not any(map(any, spacers)):
        yield [[cell for place, cell in enumerate(row) if place % 4 != 3] for row in table]
    for start in range(len(columns) - size + 1):
        square = [row[start : start + size] for row in table]
        longest = max(len(cell) for row in square for cell in row)
        if all(_is_margin(column, longest) for column in columns[:start] + columns[start + size :]):
            yield square


def _is_margin(column: Sequence[str], longest: int) -> bool:
    lengths = [len(cell) for cell in column if cell]
    return not lengths or is_numbering(column) or (longest <= 3 and min(lengths) > max(longest, 2))


def window(lines: Sequence[Line], size: int, *, blanks: bool) -> tuple[Table, int] | None:
    """The rows that start at the first line, and how many lines they take.

    With `blanks`, a line of bare separators is a row if the board would be short without it.
    """
    width = len(lines[0].cells)
    taken: list[Line] = []
    for line in lines[:size]:
        if len(line.cells) != width or (blanks and taken and line.gap > line.empties > 0):
            break
        taken.append(line)
    if len(taken) == size:
        return [line.cells for line in taken], size
    if not blanks:
        return None
    empty = [""] * width
    table = [taken[0].cells]
    for line in taken[1:]:
        table += [*[empty] * line.empties, line.cells]
    missing = size - len(table)
    above, below = lines[0].empties, lines[len(taken)].empties if len(taken) < len(lines) else 0
    tops = [top for top in range(missing + 1) if top <= above and missing - top <= below]
    if len(tops) != 1:
        return None
    return [empty] * tops[0] + table + [empty] * (missing - tops[0]), len(taken)


def unfold(spelling: Spelling, text: str) -> Table | None:
    """The table of a board that is written on one line. A faulty board gives a faulty table."""
    if len(text) < cutting.FEWEST_CELLS**2:
        return None
    runs = [cells for run in _RUN.findall(text) if spelling.resembles([cells := spelling.cells(run)])]
    # A name, a rating or the answer may stand beside the board.
    run = [
        cell for cells in [cells for cells in runs if not spelling.is_answer(cells)] or runs for cell in cells
    ]
    if len(fold(run)) > 1:
        return fold(run)
    for field in _QUOTED.findall(text)[:2]:
        if len(table := unfold(spelling, field) or []) > 1:
            return table
    faulty = []
    for between in _BETWEEN_ROWS:
        parts = between.split(text)
        if cutting.FEWEST_CELLS <= len(parts) <= 2 * LARGEST:
            rows = [cells for part in parts if (cells := spelling.cells(part))]
            width = usual_width(rows)
            alike = [place for place, row in enumerate(rows) if len(row) == width]
            if width == len(alike) >= cutting.FEWEST_CELLS and alike[-1] - alike[0] < width:
                return rows[alike[0] : alike[-1] + 1]
            if width >= cutting.FEWEST_CELLS and abs(width - len(rows)) <= 1 and spelling.resembles(rows):
                faulty.append(rows)
    if faulty:
        return faulty[0]
    cells = run or spelling.cells(text)
    return fold(cells) if len(cells) >= cutting.FEWEST_CELLS**2 and spelling.resembles([cells]) else None


def fold(cells: list[str]) -> Table:
    """A flat list as a square, or as one row if its length is no square."""
    if isqrt(len(cells)) ** 2 != len(cells) and cells[-1] == "":
        cells = cells[:-1]
    size = isqrt(len(cells))
    if not cells or size**2 != len(cells):
        return [cells]
    return [cells[start : start + size] for start in range(0, len(cells), size)]
