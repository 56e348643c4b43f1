"""Plain text as lines of cells, and which of them stand together as the rows of one table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile

from purrplex.model.jobs import Job
from purrplex.model.words import Refusal
from purrplex.reading import cutting
from purrplex.reading.spelling import LARGEST, Line, Spelling, Table
from purrplex.reading.tables import is_heading, is_numbering, usual_width

LOOKAHEAD = 2 * LARGEST + 8  # a board and a second grid, with their titles
_MOST_RULES = 10_000
MOST_ROWS = 1000  # that are held at a time


class Lines:
    """The lines that are still to be read. The last has no cells, and carries the last gap."""

    def __init__(self, spelling: Spelling, numbered: Iterable[tuple[int, str]]) -> None:
        self._spelling = spelling
        self._source = self._cut(numbered)
        self._held: list[Line] = []

    def ahead(self, start: int = 0, count: int = LOOKAHEAD) -> list[Line]:
        self._held += islice(self._source, max(0, start + count - len(self._held)))
        return self._held[start : start + count]

    def drop(self, count: int) -> None:
        del self._held[:count]

    def _cut(self, numbered: Iterable[tuple[int, str]]) -> Iterator[Line]:
        number = gap = rules = 0
        empties: Table = []
        sizes = self._spelling.SIZES
        for number, whole in numbered:
            if (rules := rules + 1) > _MOST_RULES:
                raise Refusal("reading.nothing-between", first=number - _MOST_RULES, last=number - 1)
            is_blank_row = self._spelling.HAS_BLANKS and any(whole.count(sign) in sizes for sign in "_*")
            if is_blank_row or not cutting.is_rule(whole):
                text, aside = self._spelling.split_aside(whole)
                caption, text, comment = cutting.split_caption(text)
                cells = [] if cutting.is_title(whole) else self._spelling.cells(text)
                yield Line(number, whole, caption, text, comment + aside, cells or [whole], gap, empties)
                gap, rules, empties = 0, 0, []
            elif whole and cutting.is_empty_row(cells := self._spelling.cells(whole)):
                gap += 1
                empties += [cells] * (len(empties) < LARGEST)
            elif not whole.strip():
                gap += 1
        yield Line(number + 1, "", "", "", "", [], gap, empties)

    def block(self, start: int) -> list[Line]:
        """The lines from this one up to one of another width."""
        first, *rest = self.ahead(start, LARGEST + 2)
        return [first, *takewhile(lambda line: len(line.cells) == len(first.cells), rest)]

    def size(self, rows: Sequence[Line]) -> int:
        """How many rows a board that starts with these should have."""
        table = [row.cells for row in rows[:LARGEST]]
        if self._spelling.HAS_BLANKS:
            return min(usual_width(table), self._spelling.SIZES[-1])
        table = [cutting.without_empty_ends(row) or [""] for row in table]
        firsts = [row[0] for row in table[len(table[0]) < usual_width(table) :]]  # a heading has no number
        is_numbered = is_numbering(firsts[: len(table[-1]) - 1]) and any(len({*row[:2]}) > 1 for row in table)
        return max(1, usual_width(table) - is_numbered)

    def rows(self, start: int) -> Job[list[Line]]:
        """The line with all that may be further rows of its table: no row is left behind as a remark."""
        rows = self.ahead(start, 1)
        while len(rows) < MOST_ROWS and self._goes_on(rows, self.ahead(start + len(rows), LARGEST + 1)):
            rows += self.ahead(start + len(rows), 1)
            yield None
        return rows

    def _goes_on(self, rows: list[Line], coming: list[Line]) -> bool:
        """A full table takes only a line that is very like its rows. A short one takes faulty rows too."""
        line, table = coming[0], [row.cells for row in rows[-LARGEST:]]
        size, width = self.size(rows), usual_width(table)
        headed = is_heading(rows[0].cells, (rows[1] if len(rows) > 1 else line).cells)
        height, off = len(rows) - headed, abs(len(line.cells) - width)
        if not line.cells or (headed and line.cells == rows[0].cells):
            return False
        alike = [later.cells for later in coming[1:3] if len(later.cells) == width]
        is_stranger = bool(line.caption and not rows[-1].caption and (off or not height % size))
        is_stranger |= self._spelling.is_stranger(line.cells, table + alike * bool(off))
        if height and not height % size:
            if is_stranger or (off and not is_near(line, width)):
                return False
        elif is_stranger and height == size - 1 and alike and not coming[1].gap:
            return not self._spelling.is_stranger(line.cells, table + alike)  # the title of the next board
        elif off and (is_stranger or not (len(rows) > 1 or alike)):
            return False
        return not line.gap or self._crosses_gap(rows, coming, height, size, width)

    def _crosses_gap(self, rows: list[Line], coming: list[Line], height: int, size: int, width: int) -> bool:
        """Whether a table goes on after blank lines: only if what follows them is no board by itself."""
        line = coming[0]
        after = 1 + len([*takewhile(lambda later: not later.gap and is_near(later, width), coming[1:])])
        if self._spelling.HAS_BLANKS and line.gap == len(line.empties):
            # Bare separators are an empty row, unless a board ends above them or starts below.
            is_stack = height > size and any(row.empties for row in rows[1:])
            return is_stack or bool(height % size and (after % size or height < size - 2))
        is_spaced = sum(row.gap >= line.gap for row in rows[1:][-LARGEST:]) > 1
        completes = len(line.cells) == width and height < size and height + after <= size + 1
        return after < size and (is_spaced or completes)


def is_near(line: Line, width: int) -> bool:
    """Whether the line is as wide as a row, give or take a cell."""
    count = len(line.cells)
    return count == width or (abs(count - width) == 1 and count >= 4 and not is_heading(line.cells))


def with_empties(rows: Sequence[Line], below: Line) -> list[tuple[int, list[str]]]:
    """The rows by line, with those above, between and below them that may be rows with nothing in them."""
    width = usual_width([row.cells for row in rows])
    signs = {cell for row in rows for cell in row.cells}
    table = []
    for line in (*rows, below):
        empties = [cells for cells in line.empties if len(cells) == width and signs.issuperset(cells)]
        table += [(number, [""] * width) for number in range(line.number - len(empties), line.number)]
        table += [(line.number, line.cells)] * (line is not below)
    return table
