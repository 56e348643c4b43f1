"""Finds the rows of a board that is written on one line."""

import re
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from purrplex.reading import cutting
from purrplex.reading.spelling import LARGEST, Spelling, Table
from purrplex.reading.tables import is_sound, usual_width

_BETWEEN_ROWS = [
    re.compile(pattern)
    for pattern in (r"[\])}][\s,;]*[\[({]", r"\\n", "/", ";", r"\|", ",", r"\s+", "-", r"\.")
]
_QUOTED = re.compile(r'(?:^|[,;\t])"([^"]{16,})"(?=[,;\t]|$)')
_RUN = re.compile(r"[^\s,;:|/\"'\\=?&()\[\]]{25,}")


class Unfolded(NamedTuple):
    table: Table  # faulty if the line's board is, and empty if it has none
    beside: str
    is_sound: bool


@lru_cache(2 * LARGEST)
def unfolded(spelling: Spelling, text: str, whole: str = "") -> Unfolded:
    """The board in a line without its caption, or else in the whole line."""
    table, beside = ([], "") if cutting.is_title(whole) else _unfold(spelling, text)
    if not table and whole not in ("", text) and not cutting.is_title(whole):
        return unfolded(spelling, whole)
    return Unfolded(table, beside, bool(table) and is_sound(spelling, table))


def _unfold(spelling: Spelling, text: str) -> tuple[Table, str]:
    if len(text) < cutting.FEWEST_CELLS**2:
        return [], text
    runs = {run: cells for run in _RUN.findall(text) if spelling.resembles([cells := spelling.cells(run)])}
    answers = [run for run, cells in runs.items() if spelling.is_answer(cells)]
    if answers and (table := _unfold(spelling, text.replace(answers[0], "").strip(" ,;:|\t"))[0]):
        return table, answers[0]
    joined = [cell for run in _RUN.findall(text) for cell in runs.get(run, [])]
    if len(table := fold(joined)) > 1:
        return table, _RUN.sub(lambda run: "" if run[0] in runs else run[0], text)
    for field in _QUOTED.findall(text)[:2]:
        if len(table := _unfold(spelling, field)[0]) > 1:
            return table, text.replace(field, "")
    faulty = []
    for between in _BETWEEN_ROWS:
        parts = between.split(text)
        if cutting.FEWEST_CELLS <= len(parts) <= 2 * LARGEST:
            rows = [cells for part in parts if any(cells := spelling.cells(part)) or spelling.HAS_BLANKS]
            width = usual_width(rows := [cells for cells in rows if cells])
            alike = [place for place, row in enumerate(rows) if len(row) == width]
            if width == len(alike) >= cutting.FEWEST_CELLS and alike[-1] - alike[0] < width:
                table, rest = rows[alike[0] : alike[-1] + 1], rows[: alike[0]] + rows[alike[-1] + 1 :]
                if all(abs(len(row) - width) > 1 or spelling.is_stranger(row, table) for row in rest):
                    return table, " ".join(map("".join, rest))
            if width >= cutting.FEWEST_CELLS and abs(width - len(rows)) <= 2 and is_boardlike(spelling, rows):
                faulty.append(rows)
    cells = joined or spelling.cells(text)
    if faulty or len(cells) < cutting.FEWEST_CELLS**2 or not is_boardlike(spelling, [cells]):
        return faulty[0] if faulty else [], ""
    return fold(cells), ""


def is_boardlike(spelling: Spelling, table: Table) -> bool:
    if len(table) == 1:  # a board has about as many signs as rows, and prose has far more
        size = isqrt(len(table[0]))
        return spelling.resembles(table) or (size > cutting.FEWEST_CELLS and len({*table[0]}) <= size + 2)
    strangers = (
        spelling.is_stranger(row, table[:place] + table[place + 1 :]) for place, row in enumerate(table)
    )
    return spelling.resembles(table) or (len(table) > cutting.FEWEST_CELLS and not any(strangers))


def fold(cells: list[str]) -> Table:
    """A flat list as a square, or as one row if its length is no square."""
    if isqrt(len(cells)) ** 2 != len(cells) and cells[-1] == "":
        cells = cells[:-1]
    size = isqrt(len(cells))
    if not cells or size**2 != len(cells):
        return [cells]
    return [cells[start : start + size] for start in range(0, len(cells), size)]
