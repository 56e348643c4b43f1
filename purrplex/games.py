"""The one list of games. A game is imported when it is first asked for."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from purrplex.model.game import Game, Lazy, Variant
from purrplex.model.kind import CLASSIC
from purrplex.model.words import Refusal

NAMES: list[str] = []
_LOADERS: dict[str, Lazy[Game]] = {}


def load(name: str) -> Game:
    if name not in _LOADERS:
        raise Refusal("refused.game", name=name, known=NAMES)
    return _LOADERS[name]()


def variant(game: str, name: str = CLASSIC) -> Variant:
    return load(game).variant(name)


def variant_of(puzzle: Mapping[str, Any]) -> Variant:
    return variant(puzzle["game"], puzzle.get("variant", CLASSIC))


def keyed(key: str) -> Variant:
    """The variant of a key: the game, then `-` and any variant but the classic."""
    return variant(*key.split("-"))


def variants(game: str) -> list[Variant]:
    return [variant(game, name) for name in load(game).variant_names]


def listed(loader: Lazy[Game]) -> None:
    """Adds a game under the name of the function that imports it."""
    NAMES.append(loader.__name__)
    _LOADERS[loader.__name__] = cache(loader)


@listed
def cats() -> Game:
    from purrplex.cats.game import GAME

    return GAME


@listed
def sudoku() -> Game:
    from purrplex.sudoku.game import GAME

    return GAME


@listed
def truth() -> Game:
    from purrplex.truth.game import GAME

    return GAME
