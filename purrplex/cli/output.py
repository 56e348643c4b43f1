"""Output that needs no terminal library, so that `--json` starts quickly."""

import json
import re
import sys
from collections.abc import Mapping
from typing import Any

from purrplex import games
from purrplex.model.words import Message

# What JSON lets through, though a terminal obeys it: DEL, the C1 controls, and line and direction marks.
_CONTROLS = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def json_line(value: object) -> str:
    return _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", json.dumps(value, ensure_ascii=False))


def print_json(value: object) -> None:
    """One object on one line, at once, for the next program in a pipe."""
    print(json_line(value), flush=True)


def print_note(text: str) -> None:
    print("purrplex:", one_line(text), file=sys.stderr)


def one_line(text: str) -> str:
    """Text that may quote a user's input, with no line break or terminal control left in it."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def heading(puzzle: Mapping[str, Any], language: str, *more: Message) -> str:
    """What a board is, and its grade where it has one."""
    parts = [
        Message("cli.board", game=Message(f"game.{games.variant_of(puzzle).key}"), size=len(puzzle["rows"]))
    ]
    if puzzle.get("tier"):
        parts += [Message(f"tier.{puzzle['tier']}"), Message("cli.score", score=puzzle["score"])]
    return " · ".join(part.words(language) for part in (*parts, *more))
