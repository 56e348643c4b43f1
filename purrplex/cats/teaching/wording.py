"""Puts the rules' hits into words, and into what the board shows while they are read."""

from collections.abc import Sequence

from purrplex.cats.board import CAT, CROSS, Board
from purrplex.cats.colours import PALETTE, region_colours
from purrplex.cats.grid import cells_of
from purrplex.cats.solving.rules import Hit
from purrplex.model.puzzle import Frame, Mark
from purrplex.model.words import Message

# Rules that differ only in their kind of unit share their sentences.
_PATTERNS = {
    "cat-row": "clear",
    "cat-column": "clear",
    "cat-region": "clear",
    "cat-neighbours": "touch",
    "last-in-region": "last",
    "last-in-row": "last",
    "last-in-column": "last",
    "region-in-line": "confined",
    "line-in-region": "confined",
    "shared-attack": "shared",
    "regions-in-lines": "group",
    "lines-in-regions": "group",
    "what-if": "trial",
}


def marks_of(hit: Hit) -> list[Mark]:
    return [(cell, CAT) for cell in cells_of(hit.placed)] + [(cell, CROSS) for cell in cells_of(hit.cleared)]


class Narrator:
    """Speaks of one board as a player would: regions by colour, lines by number."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._colours = region_colours(board)

    def place(self, cell: int) -> Message:
        row, column = divmod(cell, self.board.size)
        return Message("cats.place", row=row + 1, column=column + 1)

    def name(self, units: Sequence[int]) -> Message:
        """Units of one kind: "row 3", "the green and blue regions"."""
        kind, _ = self.board.unit(units[0])
        names = [
            Message(f"colour.{PALETTE[self._colours[index]]['name']}")
            if kind == "region"
            else Message(f"cats.number.{kind}", number=index + 1)
            for _, index in map(self.board.unit, units)
        ]
        return Message(f"cats.units.{kind}", names=names, count=len(names))

    def areas(self, *groups: Sequence[int]) -> list[list[int]]:
        """One outline round each group of units of one kind."""
        return [cells_of(sum(self.board.units[unit] for unit in units)) for units in groups if units]

    def nudge(self, hit: Hit) -> Frame:
        """Where to look, without the move."""
        units = hit.units or (self.board.region_at[hit.evidence.bit_length() - 1],)
        text = Message(f"cats.nudge.{_PATTERNS[hit.rule]}", units=self.name(units))
        return Frame(text=text, areas=self.areas(units), evidence=[], marks=[])

    def frame(self, hit: Hit) -> Frame:
        """The reasoning of any rule but "What if?"."""
        pattern = _PATTERNS[hit.rule]
        subject = hit.cleared if pattern == "shared" else hit.evidence
        text = Message(
            f"cats.because.{pattern}",
            units=hit.units and self.name(hit.units),
            within=hit.within and self.name(hit.within),
            place=self.place(subject.bit_length() - 1),
            count=len(hit.within) or hit.cleared.bit_count(),
        )
        areas = self.areas(hit.units, hit.within)
        return Frame(text=text, areas=areas, evidence=cells_of(hit.evidence), marks=marks_of(hit))
