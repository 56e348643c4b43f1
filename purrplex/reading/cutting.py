"""Cuts one line of text into cells, whatever stands between them."""

import csv
import re
import unicodedata

FEWEST_CELLS = 4

# Terminal colours, a forum's tags, byte-order marks, zero-width spaces and what only restyles an emoji.
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|\[/?code\]|[\x00\r\n\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff]")
# A whole number as a sheet saves it, 5.0, as NumPy saves it, 5.000e+00, and as NumPy prints it, [5. 3.].
_FLOAT = re.compile(r"(?<![\w.])\d\d?\.(?:0|\d{1,20}[eE]\+0[01]|(?=(?:,? +\d\d?\.){0,20}\]))(?![\w.])")
_RATED = re.compile(r"(?:[^\d.]*+[\d.]){9}.*\.0\s*$")  # a whole row, and then a rating such as 2.0
_UPRIGHTS = re.compile("[│┃║┆┊¦]")
_COMMENT = re.compile(r"(\s(?://|#)\s++[^\W\d]{3,}.*)")
# Never a row: a date, or the title that `purrplex generate` writes, which ends in any seed at all.
_TITLE = re.compile(r"[\w ]+ \d+×\d+ · |\s*(?:20\d\d([-/.])\d\d\1\d\d|\d\d([-/.])\d\d\220\d\d)[\s,;]*$")
_BULLET = re.compile(r"\s*(?:>+ |- (?=\S{4,}\s*$|\[))")
_CAPTION = re.compile(
    r"""[^:=,;|\t]*+ (?: :\s | = | :(?=[^\s:]{4}) ) (?!.*[:=]) \s* (?:[\w.]+\()?  # Row 1: or grid = list(
    | \s*+ [\w.]++ [(!] (?=\[)  # array([ or vec![
    | \d{1,2}x\d\. (?=\w{16})  # the size and the stars, as in 8x1.AAAB""",
    re.VERBOSE,
)
# A line that only frames a table, such as +---+---+. A dot counts only as its corner, as in .---.
_RULE = re.compile(r"(?:[\s\-–—=+|!_:~*#`,;\"'()\[\]{}─-╿]|\.(?=---)|(?<=---)\.)*+")
_WRAPPING = " \"'`“”‘’()[]{}"
_CLOSING = re.compile(r"([\])}])[\s,;]*$")
_WORD = re.compile(r"[^\s,;:|/\"'`“”‘’()\[\]{}]+")
_SHORT_WORDS = re.compile(r"[^\s,;|]{1,2}(?:[\s,;|]+[^\s,;|]{1,2})+")
_ROW_NUMBER = re.compile(r"\d{1,2}\.?")
_ATTACHED = r"[\u0300-\u036f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
# What looks like one character: a flag, or a sign with its accents and all that is joined to it.
_GLYPH = re.compile(rf"[\U0001f1e6-\U0001f1ff]{{2}}|.{_ATTACHED}(?:\u200d.{_ATTACHED})*")


def clean(line: str) -> str:
    """The line as it looks, in ordinary characters."""
    line = _INVISIBLE.sub("", line)
    if ".0" in line or "+0" in line or ".]" in line:
        plain, floats = _FLOAT.subn(lambda number: f"{float(number[0]):g}", line)
        line = line if floats == 1 and _RATED.match(line) else plain
    return (
        line if line.isascii() else _UPRIGHTS.sub("|", unicodedata.normalize("NFKC", line)).replace("、", ",")
    )


def split_caption(text: str) -> tuple[str, str, str]:
    """A leading "Row 1:" or "grid =", the line itself without a bullet, and a comment at its end."""
    text, *comment = _COMMENT.split(text[bullet.end() :] if (bullet := _BULLET.match(text)) else text)
    caption = found[0] if (found := _CAPTION.match(text)) else ""
    return caption, text[len(caption) :], "".join(comment)


def is_title(text: str) -> bool:
    return _TITLE.match(text) is not None


def is_empty_row(cells: list[str]) -> bool:
    return len(cells) >= FEWEST_CELLS and set(cells) - {""} in (set(), {" "}, {"_"}, {"-"}, {"*"})


def is_rule(text: str) -> bool:
    """Whether the line holds only spaces, separators and box drawing."""
    return _RULE.fullmatch(text) is not None


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def glyphs(text: str) -> list[str]:
    """The characters as people count them: an emoji of several code points is one."""
    return list(text) if text.isascii() else _GLYPH.findall(text)


def fields(text: str) -> list[str] | None:
    """The cells of a line that has one delimiter between each two, empty cells included."""
    delimiter = max("\t,;|", key=text.count)
    if text.count(delimiter) < FEWEST_CELLS - 1:
        return None
    text = _CLOSING.sub(r"\1", text).strip(" ")
    if delimiter == "|":
        text = text.removeprefix("|").removesuffix("|")
    row = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    cells = [field.strip().strip(_WRAPPING) for field in row]
    filled = [cell for cell in cells if cell]
    holds_a_row = len(filled) < 3 and any(len(cell) >= FEWEST_CELLS for cell in cells[:-1])
    if len(cells) < FEWEST_CELLS or holds_a_row or any(map(_SHORT_WORDS.fullmatch, filled)):
        return None
    return cells


def cut(text: str) -> list[str]:
    """The fields of a line, else its words, else its characters."""
    if (cells := fields(text)) is not None:
        return cells
    found = words(text)
    if len(found) >= FEWEST_CELLS:
        return found
    numbered = len(found) == 2 and _ROW_NUMBER.fullmatch(found[0])
    return [found[0], *glyphs(found[1])] if numbered else glyphs("".join(found))


def without_empty_ends(cells: list[str]) -> list[str]:
    filled = [place for place, cell in enumerate(cells) if cell]
    return cells[filled[0] : filled[-1] + 1] if filled else []
