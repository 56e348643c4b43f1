"""Accounts for each line of plain text as part of a board, a fault or a remark."""

from collections.abc import Iterable
from functools import lru_cache

from purrplex.model.jobs import Job
from purrplex.model.words import Message, Refusal
from purrplex.reading import cutting
from purrplex.reading.folding import is_boardlike, unfold
from purrplex.reading.lines import LOOKAHEAD, MOST_ROWS, Lines, is_near, with_empties
from purrplex.reading.spelling import Found, Line, PassedOver, Spelling, Table, Unreadable
from purrplex.reading.tables import is_heading, is_proved, is_sound, settle, usual_width, ways

# What lies between two boards is bounded, so that the wrong file is refused at once.
_MOST_UNREAD_LINES = 1000
_MOST_UNREAD_CELLS = 15_000
_WIDEST_ROW = 35  # a longer line can only be a whole board


class Plain:
    def __init__(self, spelling: Spelling, numbered: Iterable[tuple[int, str]]) -> None:
        self._spelling = spelling
        self._lines = Lines(spelling, numbered)
        self._unread: list[Line] = []  # since the last board
        self._unread_cells = 0
        self._last_alone = -1  # the last line that was a whole board

    def findings(self) -> Job[None]:
        while (line := self._lines.ahead(0, 1)[0]).cells:
            if self._is_alone(0):
                self._last_alone = line.number
                table, beside = _unfolded(self._spelling, line.text, line.whole)[:2]
                used = yield from self._board([line], [(line.number, cells) for cells in table], beside)
            elif rows := (yield from self._rows(line)):
                used = yield from self._table(rows)
            else:
                used = yield from self._stray(line)
            self._lines.drop(used)
            if len(self._unread) > _MOST_UNREAD_LINES or self._unread_cells > _MOST_UNREAD_CELLS:
                first, last = self._unread[0].number, self._unread[-1].number
                raise Refusal("reading.nothing-between", first=first, last=last)

    def _is_alone(self, place: int) -> bool:
        """Whether a line is a whole board. One row of a large board may fold into a small one by chance."""

        def folds(line: Line) -> bool:
            return _unfolded(self._spelling, line.text, line.whole)[2]

        [line] = self._lines.ahead(place, 1)
        if not folds(line) or len(line.cells) > _WIDEST_ROW or len(block := self._lines.block(place)) < 3:
            return folds(line)
        count, width = sum(map(folds, block)), len(line.cells)
        if count == len(block) and width < cutting.FEWEST_CELLS**2:
            return True
        return 2 * count > len(block) and not is_sound(self._spelling, [row.cells for row in block[:width]])

    def _rows(self, line: Line) -> Job[list[Line]]:
        """The table that starts at this line, if one does."""
        spelling, lines = self._spelling, self._lines
        if not 2 < len(line.cells) <= _WIDEST_ROW or self._is_alone(1):
            return []
        table = [row.cells for row in lines.ahead(0, lines.size([line])) if row.cells]
        width = usual_width(table[1:4])
        if spelling.is_stranger(line.cells, [row for row in table[1:] if len(row) == width]) and not is_sound(
            spelling, table
        ):
            return []
        rows = yield from lines.rows(0)
        if len(rows) == 1 and len((second := lines.ahead(1, 1)[0]).cells) > 2:  # a faulty first row?
            below = yield from lines.rows(1)
            is_lacking = len(below) == lines.size(below) - 1 and not is_heading(line.cells)
            if second.gap <= below[-1].gap and (is_lacking or is_near(line, len(second.cells))):
                rows += below
        is_table = len(rows) > 2 or (len(rows) == 2 and spelling.resembles([row.cells for row in rows]))
        return rows if is_table else []

    def _table(self, rows: list[Line]) -> Job[int]:
        """One board, or several with nothing between them."""
        spelling, lines = self._spelling, self._lines
        size = lines.size(rows)
        if len(rows) > size and is_sound(spelling, first := [row.cells for row in rows[:size]]):
            way = ways(spelling, first)[0]
            try:
                rows = (
                    rows[:size]
                    if spelling.with_notes(way.reading, way.square, lines.ahead(size))[1]
                    else rows
                )
            except Unreadable:
                rows = rows[:size]
        parts = _stacked(with_empties(rows, lines.ahead(len(rows), 1)[0]), size)
        if len(rows) == MOST_ROWS:  # the stack goes on, so only a proof shows where a board ends
            for count in range(MOST_ROWS - 1, MOST_ROWS - 3 * size, -1):
                shorter = _stacked(with_empties(rows[:count], rows[count]._replace(empties=[])), size)
                if is_sound(spelling, last := [cells for _, cells in shorter[-1]]) and (
                    yield from is_proved(spelling, ways(spelling, last)[0].reading)
                ):
                    rows, parts = rows[:count], shorter
                    break
        for part in parts[:-1]:
            yield from self._board([], part)
        return (yield from self._board(rows, parts[-1]))

    def _board(self, rows: list[Line], numbered: list[tuple[int, list[str]]], beside: str = "") -> Job[int]:
        """The board or the fault in a table that takes these lines, and how many it takes with its notes."""
        spelling, table = self._spelling, [cells for _, cells in numbered]
        number = next((number for number, cells in numbered if any(cells)), numbered[0][0])
        below = self._lines.ahead(len(rows)) if rows else []
        try:
            way = yield from settle(spelling, table, margins=len(rows) != 1)
            reading, noted, passed = spelling.with_notes(way.reading, way.square, below)
            heading = "\n".join(line.whole for line in [*self._unread[-3:], *rows[:1]])
            other = spelling.other_rules(len(reading.rows), heading, below)
            if other and not (yield from is_proved(spelling, reading)):
                raise Unreadable(number, other)
        except Refusal as refusal:
            likely = spelling.resembles([cells for cells in table if any(cells)])
            yield (
                refusal
                if isinstance(refusal, Unreadable)
                else Unreadable(number, refusal.message, likely=likely)
            )
            self._leave(rows)
            return len(rows)
        yield Found(number, reading)
        captions = (
            rows[:1] if not any(row.caption for row in rows[1:]) else []
        )  # on every row, they number it
        asides = [(row.number, row.caption) for row in captions] + [(row.number, row.aside) for row in rows]
        for line, text in dict(
            [(number, beside or way.beside), *filter(lambda aside: aside[1], asides)]
        ).items():
            if cutting.words(text):
                yield PassedOver(line, "beside", text)
        yield from passed
        self._unread, self._unread_cells = [], 0
        return len(rows) + noted

    def _stray(self, line: Line) -> Job[int]:
        """A line that is in no table: a faulty board of one line, numbering or a remark."""
        spelling = self._spelling
        table = _unfolded(spelling, line.text, line.whole)[0]
        if (
            not table
            and len(line.whole) > cutting.FEWEST_CELLS
            and (self._last_alone == line.number - 1 or self._is_alone(1))
        ):
            table = [line.cells]  # among whole boards, even a stump is one
        if table and is_boardlike(spelling, table) and not is_heading(line.cells):
            return (yield from self._board([line], [(line.number, cells) for cells in table]))
        if spelling.is_part_of_a_puzzle(line):
            yield Unreadable(line.number, Message("reading.misplaced"))
        else:
            yield None if is_heading(line.cells) else PassedOver(line.number, "remark", line.whole)
        self._leave([line])
        return 1

    def _leave(self, lines: list[Line]) -> None:
        self._unread += lines
        self._unread_cells += sum(len(line.cells) for line in lines)


@lru_cache(LOOKAHEAD)
def _unfolded(spelling: Spelling, text: str, whole: str) -> tuple[Table, str, bool]:
    """A line's table, what stands beside it, and whether it is a board."""
    if cutting.is_title(whole):
        return [], "", False
    table, beside = unfold(spelling, text)
    if not table and text != whole:  # what looked like a caption may be the board
        table, beside = unfold(spelling, whole)
    return table, beside, bool(table) and is_sound(spelling, table)


def _stacked(table: list[tuple[int, list[str]]], size: int) -> list[list[tuple[int, list[str]]]]:
    """The table in parts of a board's height, if it has no row to spare but a heading or empty ones."""
    filled = [row for row in table if any(row[1])]
    if len(filled) <= size + 2:
        return [table]
    inner = table[table.index(filled[0]) : table.index(filled[-1]) + 1]
    headed = is_heading(filled[0][1], filled[1][1])
    for rows, step in ((inner, size + 1), (inner, size), (table, size), (filled, size)):
        rows = [row for row in rows if not (headed and row is filled[0])]
        parts = [rows[start : start + size] for start in range(0, len(rows), step)]
        spare = [] if step == size else [cell for _, cells in rows[size::step] for cell in cells]
        if len(parts[-1]) == size and not any(spare):
            return parts
    return [table]
