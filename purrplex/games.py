"""Finds the games: each is a package with a `game` module, imported when first asked for."""

from importlib import import_module
from types import ModuleType
from typing import cast

from purrplex.model.game import Game
from purrplex.model.words import Refusal

NAMES = ("cats", "sudoku", "truth")


def part(name: str, module: str) -> ModuleType:
    """One of the modules that every game has under the same name, such as `text`."""
    if name not in NAMES:
        raise Refusal("refused.game", name=name, known=NAMES)
    return import_module(f"purrplex.{name}.{module}")


def load(name: str) -> Game:
    return cast(Game, part(name, "game"))
