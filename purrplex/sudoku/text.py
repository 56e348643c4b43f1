"""Sudoku as text."""

import re
from collections.abc import Container

from purrplex import reading
from purrplex.model.puzzle import Reading, Rows, Starters
from purrplex.model.words import Refusal
from purrplex.reading import cutting
from purrplex.reading.spelling import Spelling, Table
from purrplex.sudoku.board import SIZE

_DIGITS = frozenset("123456789")
_BLANKS = frozenset(["", "-1", *".0_-*xXoO?·•□"])
_SYMBOLS = _DIGITS | _BLANKS
# Three boxes in which a blank is a space, so that only its place tells.
_SPACED_BOX = r" ?([\d ]) ([\d ]) ([\d ]) ?"
_DECIMAL = re.compile(r"(?<=\b\d)\.0\b")
_RATING = re.compile(r"[ ,;\t](?:\d{1,2}\.\d{1,2} *$|\(?[a-zA-Z]{4,})")
_SPACED_ROW = re.compile(rf"\s*\|{_SPACED_BOX}\|{_SPACED_BOX}\|{_SPACED_BOX}\|\s*")


class _SudokuSpelling(Spelling):
    NAME = "sudoku"
    SIZES = range(SIZE, SIZE + 1)
    ALPHABET = 10
    HAS_BLANKS = True

    def cells(self, text: str) -> list[str]:
        if spaced := _SPACED_ROW.fullmatch(text):
            return [cell.strip() for cell in spaced.groups()]
        if len(_DECIMAL.findall(text)) == text.count(".") and "|" not in text and cutting.fields(text):
            text = _DECIMAL.sub("", text)  # a spreadsheet may write 5 as 5.0
        rating = _RATING.search(text)
        if rating and len(cells := self._cut(text[: rating.start()])) in (SIZE, SIZE**2):
            return cells
        return self._cut(text)

    def _cut(self, text: str) -> list[str]:
        cells = cutting.fields(text)
        if cells is not None and (len(cells) >= SIZE or all(len(cell) < 3 for cell in cells)):
            # Where blanks are spelled out, empty fields are only margin.
            return cells if _BLANKS.isdisjoint(filter(None, cells)) else [cell for cell in cells if cell]
        words = cutting.words(text.replace("!", "|"))
        if len(words) > SIZE * SIZE:  # spaced cells after a name
            return [word for word in words if len(word) == 1]
        if len(words) > 1 and re.fullmatch(r"[rR]?\d|\d\.", words[0]) and len("".join(words[1:])) == SIZE:
            return [words[0], *"".join(words[1:])]
        return list("".join(words))

    def resembles(self, table: Table) -> bool:
        """Digits and blanks, about nine to a row or 81 in all, and few digits repeated in a row."""
        cells = [cell for row in table for cell in row]
        rows = (
            table if len(table) > 1 else [cells[start : start + SIZE] for start in range(0, len(cells), SIZE)]
        )
        digits = [[cell for cell in row if cell in _DIGITS] for row in rows if len(row) <= 2 * SIZE]
        count = sum(map(len, digits))
        repeats = count - sum(len(set(row)) for row in digits)
        symbols = sum(cell in _SYMBOLS for cell in cells)
        is_wide = len(cells) >= 7 * len(table) and (len(table) > 1 or not 2 * SIZE < len(cells) < 60)
        return is_wide and count > 0 and symbols * 5 >= len(cells) * 4 and repeats * 5 <= count

    def board(self, table: Table) -> Reading:
        for row, cells in enumerate(table, 1):
            if not _SYMBOLS.issuperset(cells):
                column, cell = next(found for found in enumerate(cells, 1) if found[1] not in _SYMBOLS)
                raise Refusal("reading.not-digit", row=row, column=column, found=cell[:12])
        return Reading(["".join([cell if cell in _DIGITS else "." for cell in row]) for row in table], [], [])

    def is_cell(self, cell: str, known: Container[str]) -> bool:
        return cell in _SYMBOLS

    def is_answer(self, cells: list[str]) -> bool:
        return _DIGITS.issuperset(cells)


SPELLING = _SudokuSpelling()


def read(text: str) -> Reading:
    return reading.read(SPELLING.NAME, text)


def write(rows: Rows, starters: Starters) -> str:
    return "\n".join(rows)
