"""Cats as text. Any N labels will do for the regions: letters, numbers, words or emoji."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from string import ascii_uppercase

from purrplex import reading
from purrplex.cats import placed, puzzlink
from purrplex.cats.board import LARGEST, SMALLEST
from purrplex.model.puzzle import Reading, Rows, Starters
from purrplex.model.words import Message, Refusal
from purrplex.reading import cutting
from purrplex.reading.spelling import Line, Spelling, Table

_NO_LABEL = ("", ".", "_", "-", "?", "·")
_RGB = re.compile(r"rgba?\(([\d\s,.]++)\)")
_DASHED = re.compile(r"\s*+\w{1,2}(?: ?- ?\w{1,2}){3,}\s*")


class _CatsSpelling(Spelling):
    NAME = "cats"
    SIZES = range(SMALLEST, LARGEST + 1)
    ALPHABET = 1000

    is_answer = staticmethod(placed.is_answer)
    with_notes = staticmethod(placed.below)
    is_part_of_a_puzzle = staticmethod(placed.lists_starters)

    def cells(self, text: str) -> list[str]:
        text = _RGB.sub(lambda colour: "#" + ".".join(cutting.words(colour[1])), text)
        cells = cutting.cut(placed.starred(text.replace("-", " ") if _DASHED.fullmatch(text) else text))
        return placed.attached(cells)

    def resembles(self, table: Table) -> bool:
        """Regions show as runs of one label, which prose does not have."""
        pairs = [left == right for row in table for left, right in pairwise(filter(None, row))]
        return len(pairs) >= 3 * len(table) and sum(pairs) * 10 >= len(pairs) * 3

    def board(self, table: Table) -> Reading:
        size = len(table)
        labels, marks = placed.inline([cell for row in table for cell in row], size)
        if bare := [divmod(cell, size) for cell, label in enumerate(labels) if label in _NO_LABEL]:
            raise Refusal("reading.no-region", count=len(bare), row=bare[0][0] + 1, column=bare[0][1] + 1)
        placed.refuse_hidden_regions(labels, size)
        text = _lettered(labels, size)
        return Reading([text[start : start + size] for start in range(0, len(text), size)], [], marks)

    def is_stranger(self, cells: list[str], table: Table) -> bool:
        labels = {cell.casefold() for cell in cells if cell}
        new = labels - {cell.casefold() for row in table for cell in row}
        rows = (cells, *table)
        is_numbered = len(table) > 1 and all(len(row) == len(cells) and row[0] not in row[1:] for row in rows)
        return (len(new) > 1 + is_numbered or new == labels) and not self.resembles([cells])

    def other_rules(self, size: int, above: Sequence[Line], below: Sequence[Line]) -> Message | None:
        # "8 8 2" for rows, columns and stars; "8x2."; or "2 stars".
        header = rf"^\W*{size}\W+{size}\W+([2-4])\W*$|\b{size}x([2-4])\.|\b([2-4])[ -]?(?:stars?\b|★|\*)"
        stars = re.search(header, "\n".join(line.whole for line in above[-4:]), re.IGNORECASE | re.MULTILINE)
        return Message("reading.stars", count=int(stars[stars.lastindex or 0])) if stars else None

    def addressed(self, text: str) -> Rows | None:
        regions = puzzlink.regions(text)
        return None if regions is None else self.board(regions).rows

    def with_fields(self, reading: Reading, table: Table, fields: Mapping[str, object]) -> Reading:
        if (stars := fields.get("stars")) in (2, 3, 4):
            raise Refusal("reading.stars", count=stars)
        return placed.in_fields(reading, table, fields)


def _lettered(labels: list[str], size: int) -> str:
    """A letter for each cell. Case parts two regions only if there would be too few without it."""
    capitals = [label.upper() for label in labels]
    regions = labels if len(set(capitals)) < size <= len(set(labels)) else capitals
    names = list(dict.fromkeys(regions))
    if len(names) != size:
        rarest = min(names, key=regions.count)
        row, column = divmod(regions.index(rarest), size)
        key = "reading.many-regions" if len(names) > size else "reading.few-regions"
        raise Refusal(key, count=len(names), size=size, found=rarest[:12], row=row + 1, column=column + 1)
    if set(names) == set(ascii_uppercase[:size]):
        return "".join(regions)
    letters = dict(zip(names, ascii_uppercase, strict=False))
    return "".join([letters[region] for region in regions])


SPELLING = _CatsSpelling()


def read(text: str) -> Reading:
    return reading.read(SPELLING.NAME, text)


def write(rows: Rows, starters: Starters) -> str:
    places = " ".join(f"r{row + 1}c{column + 1}" for row, column in starters)
    return "\n".join([*rows, f"starters: {places}"] if starters else rows)
