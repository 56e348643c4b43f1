"""Pictures, letters and digits: put on a board, and found again on one.

Their regions never change shape, so the layout alone says what a board shows, in a save or a link too.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from purrplex.cats.figures.gallery import GLYPHS, INKS, ONE_WAY, PICTURES
from purrplex.cats.grid import Grid, Mask
from purrplex.model.streams import Stream

SMALLEST = min(PICTURES)  # no smaller board has room for a figure


class Picture(NamedTuple):
    name: str
    rows: list[str]
    least: int  # the size of the smallest board for it

    @property
    def is_glyph(self) -> bool:
        return len(self.name) == 1


class Shown(NamedTuple):
    name: str
    colours: dict[int, int]  # for each of the picture's regions, a place in the palette


def _read(shelves: str, least: int) -> Iterator[Picture]:
    for shelf in shelves.strip().split("\n\n"):
        for name, *rows in zip(*map(str.split, shelf.splitlines()), strict=True):
            while not rows[-1].strip("."):
                rows.pop()
            yield Picture(name, rows, least)


BY_NAME = {
    picture.name: picture
    for least, shelves in (*PICTURES.items(), (SMALLEST, GLYPHS))
    for picture in _read(shelves, least)
}
_BITS = {ink: str.maketrans(INKS + ".", "".join("01"[other == ink] for other in INKS + ".")) for ink in INKS}


@cache
def _poses(name: str, size: int) -> list[dict[Mask, int]]:
    """The parts in the top left corner, with their colours, facing each way that they may."""
    picture = BY_NAME[name]
    ways = [picture.rows]
    if not picture.is_glyph and name not in ONE_WAY:
        ways.append([row[::-1] for row in picture.rows])
    # The first cell is the lowest bit, so the text is read backwards.
    texts = dict.fromkeys("".join([row.ljust(size, ".") for row in rows])[::-1] for rows in ways)
    return [
        {int(text.translate(_BITS[ink]), 2): INKS.index(ink) for ink in sorted(set(text) - {"."})}
        for text in texts
    ]


def placed(picture: Picture, grid: Grid, stream: Stream) -> list[Mask]:
    """Its parts, as near the middle of the board as can be."""
    top, left = (
        (spare + stream.below(2)) // 2
        for spare in (grid.size - len(picture.rows), grid.size - len(picture.rows[0]))
    )
    return [part << top * grid.size + left for part in stream.choice(_poses(picture.name, grid.size))]


def _first(cells: Mask) -> int:
    return (cells & -cells).bit_length() - 1


@cache
def _by_largest_part(size: int) -> dict[Mask, list[tuple[str, int, dict[Mask, int]]]]:
    """Under the shape of its largest part, each pose with its name and that part's first cell."""
    index: dict[Mask, list[tuple[str, int, dict[Mask, int]]]] = {}
    for picture in BY_NAME.values():
        for pose in _poses(picture.name, size) if picture.least <= size else ():
            part = max(pose, key=int.bit_count)
            index.setdefault(part >> _first(part), []).append((picture.name, _first(part), pose))
    return index


def shown_by(regions: list[Mask]) -> Shown | None:
    """The picture with the most cells among those whose parts are whole regions here."""
    found = []
    for region in regions:
        for name, first, pose in _by_largest_part(len(regions)).get(region >> _first(region), ()):
            parts = {part << _first(region) >> first: colour for part, colour in pose.items()}
            if all(part in regions for part in parts):
                colours = {regions.index(part): colour for part, colour in parts.items()}
                found.append((sum(parts).bit_count(), Shown(name, colours)))
    return max(found, key=lambda each: each[0])[1] if found else None
