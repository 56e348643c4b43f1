"""Reads a call's JSON arguments, and refuses what has the wrong shape."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar, runtime_checkable

from purrplex import games
from purrplex.model.game import Game
from purrplex.model.puzzle import Cells, Draft, Rows, Starters
from purrplex.model.tiers import TIERS, Tier
from purrplex.model.words import Refusal

T = TypeVar("T")


@runtime_checkable
class Colourable(Protocol):
    """A board whose regions may come with colours of their own."""

    def keep_colours(self, colours: list[int]) -> None: ...


class Arguments:
    def __init__(self, values: object) -> None:
        if not isinstance(values, Mapping):
            raise Refusal("refused.arguments")
        self.values: Mapping[str, Any] = values

    def has(self, name: str) -> bool:
        return self.values.get(name) is not None

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        """One value of exactly this type. Without a default it must be there."""
        value = self.values[name] if self.has(name) else default
        if type(value) is not kind:
            raise Refusal("refused.missing" if value is None else "refused.argument", name=name)
        return value

    def items(self, name: str, kind: type[T], default: list[T] | None = None) -> list[T]:
        values = self.get(name, list, default)
        if any(type(value) is not kind for value in values):
            raise Refusal("refused.argument", name=name)
        return values

    def game(self) -> Game:
        return games.load(self.get("game", str))

    def tier(self, default: Tier) -> Tier:
        name = self.get("tier", str, default)
        if name not in TIERS:
            raise Refusal("refused.tier-name", name=name, known=TIERS)
        return name

    def rows(self) -> Rows:
        return self.items("rows", str)

    def starters(self) -> Starters:
        pairs = self.items("starters", list, [])
        if any([type(number) for number in pair] != [int, int] for pair in pairs):
            raise Refusal("refused.argument", name="starters")
        return pairs

    def board(self) -> Any:
        return self.coloured(self.game().parse(self.rows(), self.starters()))

    def coloured(self, board: T) -> T:
        """The board, with the `colours` that it is shown in, so that words name the same ones."""
        if (colours := self.items("colours", int, [])) and isinstance(board, Colourable):
            board.keep_colours(colours)
        return board

    def draft(self) -> Draft:
        return Draft(self.rows(), self.starters(), self.get("solution", list))

    def cells(self) -> Cells:
        cells = self.items("cells", int)
        if len(cells) != len(self.rows()) ** 2 or any(value < 0 for value in cells):
            raise Refusal("refused.argument", name="cells")
        return cells

    def answer(self) -> Cells:
        """The cells of the puzzle's stored solution."""
        return self.game().answer(self.board(), self.draft().solution)
