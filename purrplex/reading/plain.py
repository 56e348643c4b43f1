"""Finds boards among lines of plain text.

A board is a square of cells that its game accepts, with no more rows like its own just above or below.
Other lines are titles and remarks, and are passed over unless they look like a board with a fault in it.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from purrplex.model.puzzle import Reading
from purrplex.model.words import Message, Refusal
from purrplex.reading import cutting
from purrplex.reading.spelling import LARGEST, LONGEST_LINE, Line, Spelling, Table, Unreadable
from purrplex.reading.tables import is_numbering, settle, unfold, usual_width, window

# What is passed over between two boards is bounded, so that the wrong file is refused at once.
_MOST_REMARKS = 1000
_MOST_REMARK_CELLS = 15_000
_MOST_RULES = 10_000
_WIDEST_MARGIN = 4
_LOOKAHEAD = 2 * LARGEST + 8  # a board and a second grid, with their titles


class Finder:
    """Reads stretches of plain text, and remembers the lines of the last that were no board."""

    def __init__(self, spelling: Spelling) -> None:
        self._spelling = spelling
        self._remarks: list[Line] = []

    def boards(self, numbered: Iterable[tuple[int, str]]) -> Iterator[tuple[int, Reading]]:
        source = self._lines(numbered)
        ahead: list[Line] = []
        passed = 0
        while True:
            ahead += islice(source, _LOOKAHEAD - len(ahead))
            if not ahead or not ahead[0].cells:
                break
            found = self._board_at(ahead)
            if found is None:
                passed += len(ahead[0].cells)
                self._remarks.append(ahead.pop(0))
                if len(self._remarks) > _MOST_REMARKS or passed > _MOST_REMARK_CELLS:
                    self._refuse_faulty_board()
                    raise _nothing_between(self._remarks[0].number, self._remarks[-1].number)
                continue
            self._refuse_faulty_board()
            self._remarks, passed = [], 0
            reading, used = found
            yield ahead[0].number, reading
            del ahead[:used]
        self._refuse_faulty_board()

    def nothing_found(self) -> Refusal:
        """Why a text with no board in it has none."""
        run = self._run()
        if len(run) >= 3 or len(run) == len(self._remarks) > 1:
            return self._fault(run[0].number, [line.cells for line in run], likely=False)
        return Refusal("reading.nothing")

    def _lines(self, numbered: Iterable[tuple[int, str]]) -> Iterator[Line]:
        """The lines that hold something, and then one without cells to carry the last gap."""
        number = gap = empties = rules = 0
        for number, text in numbered:
            if (rules := rules + 1) > _MOST_RULES:
                raise _nothing_between(number - _MOST_RULES, number - 1)
            if len(text) > LONGEST_LINE:
                raise Unreadable(number, Message("reading.too-large", most=LARGEST))
            if not cutting.is_rule(text):
                caption, rest = cutting.split_caption(text)
                yield Line(number, caption, rest, self._spelling.cells(rest) or [text], gap, empties)
                gap = empties = rules = 0
            elif _is_empty_row(text):
                gap, empties = gap + 1, empties + 1
            elif not text.strip():
                gap += 1
        yield Line(number, "", "", [], gap, empties)

    def _board_at(self, lines: list[Line]) -> tuple[Reading, int] | None:
        """The board that starts at the first line, and how many lines it takes with its notes."""
        spelling, alone = self._spelling, self._alone(lines[0])
        width = len(lines[0].cells)
        for size in range(width, width - _WIDEST_MARGIN - 1, -1):
            if not (rows := size in spelling.SIZES and window(lines, size, blanks=spelling.HAS_BLANKS)):
                continue
            table, used = rows
            if alone and all(map(self._alone, lines[1:used])):
                break
            try:
                reading, square = settle(spelling, table)
            except Refusal:
                continue
            reading, noted = spelling.with_notes(reading, square, lines[used:])
            if self._stands_apart(lines[:used], table, None if noted else lines[used]):
                return reading, used + noted
        # One row of a board that is faulty or too large may fold into a small board by chance.
        alike = [line for line in lines[1:4] if len(line.cells) == width >= 16 and not line.gap]
        if not alone or (len(alike) == 3 and not any(map(self._alone, alike))):
            return None
        reading, noted = spelling.with_notes(*alone, lines[1:])
        return reading, 1 + noted

    def _alone(self, line: Line) -> tuple[Reading, Table] | None:
        with suppress(Refusal):
            if table := unfold(self._spelling, line.text):
                return settle(self._spelling, table)
        return None

    def _stands_apart(self, rows: list[Line], table: Table, below: Line | None) -> bool:
        """Whether neither neighbour could be one more row. Column numbers are not."""
        first, last = rows[0], rows[-1]
        spacing = min((row.gap for row in rows[1:]), default=0)
        # A heading or an empty line may have taken the place of a row that has a fault.
        may_be_short = is_numbering(first.cells) or len(rows) < len(table)

        def belongs(line: Line, row: Line) -> bool:
            is_alike = abs(len(line.cells) - len(row.cells)) <= may_be_short
            return (
                is_alike and (bool(row.caption) or not line.caption) and self._foreign(line.cells, table) < 2
            )

        if self._remarks and first.gap <= spacing:
            above = self._remarks[-1]
            if belongs(above, first) and not is_numbering(above.cells):
                return False
        if below is None or below.gap > spacing or not belongs(below, last):
            return True
        return is_numbering(below.cells) and not is_numbering(first.cells)

    def _foreign(self, cells: list[str], table: Table) -> int:
        known = {cell.casefold() for row in table for cell in row}
        return sum(not self._spelling.is_cell(cell.casefold(), known) for cell in set(cells))

    def _refuse_faulty_board(self) -> None:
        run = self._run()
        table = [line.cells for line in run]
        several_lines = len(run) > 1 and self._spelling.resembles(table)
        if several_lines and (usual_width(table) <= LARGEST + _WIDEST_MARGIN or len(run) > LARGEST):
            raise self._fault(run[0].number, table)
        for line in self._remarks:
            if (folded := unfold(self._spelling, line.text)) and self._spelling.resembles(folded):
                raise self._fault(line.number, folded)
            if self._spelling.is_part_of_a_puzzle(line):
                raise Unreadable(line.number, Message("reading.misplaced"))

    def _run(self) -> list[Line]:
        """The remarks that come nearest to being a board: successive lines, most of them of one width."""
        lines = [line for line in self._remarks if len(line.cells) > 1]
        fitting = [line.cells for line in lines if self._spelling.resembles([line.cells])]
        width = usual_width(fitting if len(fitting) > 1 else [line.cells for line in lines])
        alike = [place for place, line in enumerate(lines) if len(line.cells) == width]
        if not alike:
            return []
        start = end = alike[0]
        for place in alike[1 : 2 * LARGEST]:
            size = width - is_numbering([line.cells[0] for line in lines[start : end + 1]])
            is_parted = any(line.gap for line in lines[end + 1 : place + 1])
            if place - end > 3 or (is_parted and end - start + 1 >= size):
                if end > start:
                    break
                start = place
            end = place
        table = [line.cells for line in lines[start : end + 1]]
        is_spare = len(table) > width
        is_title = len(table) > 2 and self._foreign(table[0], table[1:]) > (1 if is_spare else 2)
        if is_title or (is_spare and is_numbering(table[0])):
            start, table = start + 1, table[1:]
        elif start and not lines[start].gap and self._is_near(lines[start - 1], table):
            start -= 1
        if end + 1 < len(lines) and not lines[end + 1].gap and self._is_near(lines[end + 1], table):
            end += 1
        return lines[start : end + 1]

    def _is_near(self, line: Line, table: Table) -> bool:
        """Whether a line of another width is a faulty row that the table lacks."""
        is_lacking = len(table) < usual_width(table) and not is_numbering(line.cells)
        return is_lacking and self._foreign(line.cells, table) < 3 <= len(line.cells)

    def _fault(self, number: int, table: Table, *, likely: bool = True) -> Unreadable:
        return Unreadable(number, fault_in(self._spelling, table), likely=likely)


def fault_in(spelling: Spelling, table: Sequence[list[str]]) -> Message:
    try:
        settle(spelling, list(table))
    except Refusal as refusal:
        return refusal.message
    return Message("reading.more-rows")


def _nothing_between(first: int, last: int) -> Refusal:
    return Refusal("reading.nothing-between", first=first, last=last)


def _is_empty_row(rule: str) -> bool:
    cells = cutting.cut(rule.replace(" ", "") if "|" not in rule else rule)
    return len(cells) >= cutting.FEWEST_CELLS and set(cells) in ({""}, {"_"}, {"-"}, {"*"})
