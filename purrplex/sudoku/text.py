"""Sudoku as text."""

import re
from collections.abc import Mapping, Sequence

from purrplex import reading
from purrplex.model.puzzle import Mark, Reading, Rows, Starters
from purrplex.model.words import Message, Refusal
from purrplex.reading import cutting
from purrplex.reading.folding import fold
from purrplex.reading.spelling import Line, Spelling, Table
from purrplex.sudoku.board import SIZE

_DIGITS = frozenset("123456789")
_BLANKS = frozenset(["", "-1", "null", "None", "NaN", "nan", *" .0_-*xXoO?·•□"])
_SYMBOLS = _DIGITS | _BLANKS
_NOTES = re.compile(r"(?!.*(.).*\1)[1-9]{2,9}")  # pencil marks: no digit twice
_ENTRY = re.compile(r"\+[1-9]")  # HoDoKu's sign for a digit that the player put in
_DECIMAL = re.compile(r"(?<=\b\d)\.0\b")
_NAME = re.compile(r"(?:\w{2,20}[ ,;\t]+)+(?=.[ ,;\t].{150})")  # before 81 separate cells
# After a board: "7.1", "(easy)" or Sudoku Explainer's "ED=7.1/1.2/1.2".
_RATING = re.compile(r"[ ,;\t](?:\d{1,2}\.\d{1,2} *$|\(?[a-zA-Z]{4,}|[A-Z]{2,}=)")
# Rows in which a blank is a space, so that only its place tells: "| 5 3   |   7   |       |", the same
# without its outer bars, "53 | 7 |   ", a quoted "53  7    ", and "5 3     7        ".
_SPACED_ROWS = [
    re.compile(pattern)
    for pattern in (
        r"\s*\|" + r" ?([\d ]) ([\d ]) ([\d ]) ?\|" * 3 + r"\s*",
        r"\|".join([r" ?([\d ]) ([\d ]) ([\d ]) ?"] * 3),
        r"\|?" + r"\|".join([r"([\d ])" * 3] * 3) + r"\|?",
        r"[\s\[({]*[\"']" + "([1-9 ])" * SIZE + r"[\"'][\s,;\])}]*",
        " ".join(["([1-9 ])"] * SIZE) + " ?",
    )
]
_VARIANT = re.compile("killer|jigsaw|irregular|cages?|杀手|锯齿", re.IGNORECASE)
_ADDRESS = re.compile(r"[?/]sudoku(?:_edit|_play)?/(?:v:\w*/)?(\d{1,2})/(\d{1,2})/([0-9a-z.-]*)")


class _SudokuSpelling(Spelling):
    NAME = "sudoku"
    SIZES = range(SIZE, SIZE + 1)
    ALPHABET = 10
    HAS_BLANKS = True

    def split_aside(self, text: str) -> tuple[str, str]:
        if re.fullmatch("[1-9 ]{1,8}", text):  # blanks as spaces, which an editor has cut from the end
            return text.ljust(SIZE), ""
        if (name := _NAME.match(text)) and len(self.cells(text)) > SIZE**2 <= len(
            self.cells(text[name.end() :])
        ):
            return text[name.end() :], name[0]
        rating = _RATING.search(text)
        if rating and len(self.cells(text[: rating.start()])) in (SIZE, SIZE**2):
            is_column = SIZE in map(text.count, ",;\t")  # that is the table's margin
            return (text, "") if is_column else (text[: rating.start()], text[rating.start() :])
        return text, ""

    def cells(self, text: str) -> list[str]:
        if re.fullmatch(r"[1-9 ]{9}|[1-9 ]{81}", text):
            return list(text)
        if len(text) < 40 and (
            spaced := next(filter(None, (row.fullmatch(text) for row in _SPACED_ROWS)), None)
        ):
            return list(spaced.groups())
        if len(_DECIMAL.findall(text)) == text.count(".") and "|" not in text:  # a spreadsheet's 5.0
            text = _DECIMAL.sub("", text) if cutting.fields(text) or text.count(" ") > 7 else text
        cells = cutting.fields(text)
        if cells is not None and (len(cells) >= SIZE or all(len(cell) < 3 for cell in cells)):
            # Bars that are doubled around a box part no cell.
            return [*filter(None, cells)] if "||" in text and _BLANKS & {*filter(None, cells)} else cells
        words = cutting.words(text.replace("!", "|"))
        if (
            len(words) in (SIZE, SIZE + 1, SIZE**2)
            and min(map(len, words)) < SIZE
            and all(map(_is_cell, words[1:]))
        ):
            return words
        if (
            len(words) > 1
            and re.fullmatch(r"[rR]?\d|\d\.|[A-J]", words[0])
            and len("".join(words[1:])) == SIZE
        ):
            return [words[0], *"".join(words[1:])]
        return re.findall(r"\+[1-9]|.", "".join(words)) if len(text) > SIZE**2 else list("".join(words))

    def resembles(self, table: Table) -> bool:
        """Digits and blanks, with few digits repeated in a row or a column."""
        cells = [cell for row in table for cell in row]
        rows = [cells[start : start + SIZE] for start in range(0, len(cells), SIZE)]
        lines = rows if len(table) == 1 else [*table, *zip(*table, strict=False)]
        digits = [[cell for cell in line if cell in _DIGITS] for line in lines if len(line) <= 3 * SIZE]
        count = sum(map(len, digits))
        repeats = count - sum(len(set(line)) for line in digits)
        if len(cells) == SIZE**2 and set(cells) == {"."}:
            return True
        is_wide = len(cells) >= 6 * len(table) or "." in cells
        return (
            is_wide and count > 0 and sum(map(_is_cell, cells)) * 5 >= len(cells) * 4 and repeats * 5 <= count
        )

    def is_stranger(self, cells: list[str], table: Table) -> bool:
        blanks = _BLANKS.intersection(cell for row in table if len(row) >= SIZE for cell in row)
        if blanks and {*" _*"}.intersection(cells) - blanks:
            return True  # a number or a rule beside a board whose blanks are spelled otherwise
        margins = min(2, max(0, len(cells) - SIZE))
        return sum(not _is_cell(cell) for cell in cells) > 1 + margins or not any(
            _is_cell(cell) for cell in cells if cell
        )

    def board(self, table: Table) -> Reading:
        cells = [cell for row in table for cell in row]
        marks: list[Mark] = []
        blanks = _BLANKS.intersection(cell for row in table if any(row) for cell in row)
        if len(blanks) > 1 and (unwritten := min(blanks)) in ("", " "):
            row = next(place for place, cells in enumerate(table) if any(cells) and unwritten in cells)
            column = table[row].index(unwritten)
            raise Refusal("reading.unwritten", row=row + 1, column=column + 1, blank=max(blanks))
        is_pencilled = not blanks  # with a blank about, "12" is a slip
        for place, cell in enumerate(cells) if not _SYMBOLS.issuperset(cells) else ():
            if _ENTRY.fullmatch(cell):
                marks.append((place, int(cell)))
            elif is_pencilled and _NOTES.fullmatch(cell):
                marks.append((place, sum(8 << int(digit) for digit in cell)))
            elif cell not in _SYMBOLS:
                row, column = divmod(place, SIZE)
                raise Refusal("reading.not-digit", row=row + 1, column=column + 1, found=cell[:12])
        return Reading(
            ["".join([cell if cell in _DIGITS else "." for cell in row]) for row in table], [], marks
        )

    def is_answer(self, cells: Sequence[str]) -> bool:
        return len(cells) == SIZE**2 and _DIGITS.issuperset(cells)

    def solves(self, answer: Rows, rows: Rows) -> bool:
        pairs = zip("".join(answer), "".join(rows), strict=True)
        return answer != rows and all(given in (".", digit) for digit, given in pairs)

    def addressed(self, text: str) -> Rows | None:
        """puzz.link writes a digit as itself, and a run of 1 to 20 blanks as a letter from g to z."""
        if not (address := _ADDRESS.search(text)):
            return None
        if (size := int(address[1])) != SIZE:
            raise Refusal("reading.size.only", size=size, most=SIZE)
        cells = re.sub("[g-z]", lambda run: "." * (ord(run[0]) - ord("f")), address[3].rstrip("."))
        if len(cells) != SIZE**2:
            raise Refusal("link.damaged")
        return self.board(fold(list(cells))).rows

    def other_rules(self, size: int, heading: str, below: Sequence[Line]) -> Message | None:
        if named := _VARIANT.search("\n".join([heading, *(line.whole for line in below[:1])])):
            return Message("reading.variant", name=named[0])
        for start in (0, 1):  # a second grid of nine regions, perhaps under a title
            rows = [cutting.cut(line.text) for line in below[start : start + SIZE] if len(line.text) < 40]
            labels = [label for row in rows for label in row] if len(rows) == SIZE else []
            if (
                len(labels) == SIZE**2
                and {*map(labels.count, {*labels})} == {SIZE}
                and len({*rows[0]}) < SIZE
            ):
                return Message("reading.variant", name="jigsaw")
        return None

    def with_fields(self, reading: Reading, table: Table, fields: Mapping[str, object]) -> Reading:
        for key, name in (("cages", "killer"), ("regions", "jigsaw")):
            if fields.get(key) and fields.keys() & {"rows", "puzzle", "board", "grid"}:
                raise Refusal("reading.variant", name=name)
        return reading


def _is_cell(cell: str) -> bool:
    return cell in _SYMBOLS or bool(_NOTES.fullmatch(cell) or _ENTRY.fullmatch(cell))


SPELLING = _SudokuSpelling()


def read(text: str) -> Reading:
    return reading.read(SPELLING.NAME, text)


def write(rows: Rows, starters: Starters) -> str:
    return "\n".join(rows)
