"""The plain data that games, shared code and the shell pass to each other.

Cells are numbered in reading order. What stands in a cell is one integer, and 0 is empty:

    cats     1 an X, 2 a cat
    sudoku   the digit in the low four bits, and a note for digit d in bit 3 + d:
             0b101_0111 is an entry of 7 over the notes 1 and 3
    truth    1 true, 2 false, 3 and 4 the note colours
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, NotRequired, TypeAlias, TypedDict

from purrplex.model.tiers import Tier
from purrplex.model.words import Message

Rows: TypeAlias = list[str]
Starters: TypeAlias = list[list[int]]  # [row, column] pairs
Solution: TypeAlias = list[int] | list[str]
Cells: TypeAlias = list[int]  # the value of every cell, givens included
Mark: TypeAlias = tuple[int, int]  # a cell and its new value
Verdict: TypeAlias = Literal["unique", "multiple", "none", "timeout"]

# Told of each turn of a backtracking search, with the board as it then stands.
Turn: TypeAlias = Literal["assume", "force", "retreat", "solved"]
Observer: TypeAlias = Callable[[Turn, Cells], None]


class Puzzle(TypedDict):
    """A board with its proved answer and grade, as the libraries hold it."""

    game: str
    rows: Rows
    starters: NotRequired[Starters]
    solution: Solution
    tier: Tier | None
    score: int
    fingerprint: str


class Request(NamedTuple):
    size: int
    tier: Tier
    seed: str
    starters: int = 0
    avoid: frozenset[str] = frozenset()


class Draft(NamedTuple):
    """A generator's offer to the gate."""

    rows: Rows
    starters: Starters
    solution: Solution


class Search(NamedTuple):
    """What an exact solver found. It is `finished` unless its node budget ran out."""

    solutions: list[Solution]
    finished: bool

    @property
    def verdict(self) -> Verdict:
        if len(self.solutions) > 1:
            return "multiple"
        if not self.finished:
            return "timeout"
        return "unique" if self.solutions else "none"


class Grade(NamedTuple):
    """What a logic engine made of a board. Tier and solution are None where its rules cannot finish."""

    score: int
    tier: Tier | None
    solution: Solution | None
    rules: tuple[str, ...]  # in order of first use
    deductions: Sequence[Any]  # the game's own records, which its tutor turns into a trace


class Frame(TypedDict):
    """One sentence, and what the board shows while it is read."""

    text: Message
    areas: list[list[int]]  # rows, regions and the like, each outlined
    evidence: list[int]  # the cells that the reasoning rests on, lit
    marks: list[Mark]  # what follows: drawn as ghosts in a hint, entered in the viewer


class Step(Frame):
    """One deduction of a whole solve."""

    rule: str
    rank: int
    needs: list[int]  # earlier steps, by position


class Hint(TypedDict):
    """A nudge, an explanation and a move. Ghost marks add up from frame to frame."""

    kind: Literal["mistake", "deduction", "stuck"]
    rule: str | None
    nudge: Frame
    frames: list[Frame]
    move: list[Mark]


class Reading(NamedTuple):
    """A board that someone brought, with the moves already made on it."""

    rows: Rows
    starters: Starters
    marks: list[Mark]
