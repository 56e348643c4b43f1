"""What a game must provide. Its `game` module is the implementation.

What it needs to be taught is in `purrplex.teaching.tutor`.
"""

from collections.abc import Mapping
from typing import Any, Protocol, TypeAlias, TypeVar

from purrplex.model.jobs import Job
from purrplex.model.puzzle import (
    Cells,
    Draft,
    Grade,
    Observer,
    Request,
    Rows,
    Search,
    Solution,
    Starters,
    Step,
)
from purrplex.model.streams import Stream
from purrplex.model.tiers import Tier

Board = TypeVar("Board")


class Rules(Protocol[Board]):
    NAME: str
    VERSION: int  # of the generator: raise it when a request would give another puzzle
    SERVED: Mapping[int, tuple[Tier, ...]]  # the tiers generated at each size
    DEFAULT_SIZE: int
    WEEK: tuple[tuple[int, Tier], ...]  # the daily's size and tier, from Monday
    ATTEMPTS: int  # drafts for one request

    def max_starters(self, size: int, tier: Tier) -> int:
        """How many starters a request may ask for; 0 in a game that has none."""

    def parse(self, rows: Rows, starters: Starters) -> Board:
        """The board, or a Refusal that names the fault and its place."""

    def is_connected(self, board: Board) -> bool:
        """False if a region is in several pieces: such a board can be played, but is never generated."""

    def search(self, board: Board, *, observe: Observer | None = None) -> Job[Search]:
        """The exact solver, which stops at two solutions or at its node budget."""

    def confirm(self, board: Board) -> Job[list[Solution]]:
        """Up to two solutions from the independent solver."""

    def grade(self, board: Board) -> Job[Grade]:
        """The logic engine, from the board alone."""

    def explain(self, board: Board, grade: Grade) -> list[Step]:
        """Those of the grade's deductions that the solve needs, in words."""

    def fingerprint(self, board: Board) -> str:
        """The same for boards that are the same puzzle turned, mirrored or relabelled."""

    def draft(self, request: Request, stream: Stream) -> Job[Draft | None]:
        """One bounded attempt at a puzzle."""

    def dressing(self, board: Board) -> dict[str, object]:
        """What the shell needs to play without Python: `groups`, and anything that the view draws."""

    def opening(self, board: Board) -> Cells:
        """The cells before the first move."""

    def answer(self, board: Board, solution: Solution) -> Cells:
        """The cells of a solution, none of them empty."""

    def entry(self, value: int) -> int:
        """What a cell's value claims, notes aside: a value as in `answer`, or 0 for nothing."""

    def worth_revealing(self, value: int) -> bool:
        """Whether this value of the answer helps a stuck player: a cat does, an X hardly."""


Game: TypeAlias = Rules[Any]
