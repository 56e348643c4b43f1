"""What a game tells the reader about the ways in which its boards are written."""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from purrplex.model.puzzle import Reading, Rows
from purrplex.model.words import Message, Refusal

Table: TypeAlias = list[list[str]]

LARGEST = 20
LONGEST_LINE = 8000


class Line(NamedTuple):
    """A line with something on it."""

    number: int
    caption: str
    text: str  # after the caption
    cells: list[str]
    gap: int  # how many blank lines lie just above it
    empties: int  # how many of those are bare separators, which may be a row with nothing in it


class Unreadable(Refusal):
    """A fault at a line. It is `likely` if the text there does look like a board of this game."""

    def __init__(self, line: int, fault: Message, *, likely: bool = True) -> None:
        super().__init__("reading.at-line", line=line, fault=fault)
        self.line = line
        self.fault = fault
        self.likely = likely


class Spelling(ABC):
    NAME: str
    SIZES: range
    # When the game is not known, the one with the narrower alphabet is tried first.
    ALPHABET: int
    # Whether a cell may be empty, and so a whole row or column.
    HAS_BLANKS = False

    @abstractmethod
    def cells(self, text: str) -> list[str]:
        """One line, cut into cells."""

    @abstractmethod
    def resembles(self, table: Table) -> bool:
        """Whether these lines look like part of a board, however faulty, and not like prose."""

    @abstractmethod
    def board(self, table: Table) -> Reading:
        """The board in a square table. Raises Refusal."""

    @abstractmethod
    def is_cell(self, cell: str, known: Container[str]) -> bool:
        """Whether this could stand in a board whose cells, in lower case, are the known ones."""

    def is_answer(self, cells: list[str]) -> bool:
        """Whether these cells are a board that is already solved."""
        return False

    def addressed(self, text: str) -> Rows | None:
        """The board in another site's address, if the line holds one. Raises Refusal."""
        return None

    def with_notes(self, reading: Reading, table: Table, lines: Sequence[Line]) -> tuple[Reading, int]:
        """The reading with what the next lines add to it, and how many of them that took."""
        return reading, 0

    def is_part_of_a_puzzle(self, line: Line) -> bool:
        """Whether to pass over this line would change the puzzle."""
        return False

    def with_fields(self, reading: Reading, table: Table, fields: Mapping[str, object]) -> Reading:
        """The reading with what the other fields of its JSON object add to it. Raises Refusal."""
        return reading
