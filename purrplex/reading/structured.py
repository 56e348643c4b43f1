"""Finds boards in JSON, and in the Python and JavaScript literals that look like it."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import accumulate, chain
from math import isqrt
from typing import Any

from purrplex import games
from purrplex.model.puzzle import Reading
from purrplex.model.words import Message, Refusal
from purrplex.reading import cutting
from purrplex.reading.arguments import Arguments
from purrplex.reading.spelling import LARGEST, LONGEST_LINE, Spelling, Table, Unreadable
from purrplex.reading.tables import fold, settle, unfold

DEEPEST = 24
_MOST_ITEMS = 2500  # enough to tell that a flat board is too large

_BOARD_KEYS = ("rows", "regions", "colorregions", "puzzle", "board", "grid")
_OTHER_KEYS = re.compile("solution|solved|answer|steps|groups|marks|starters")
_OPENING = re.compile(r"\s*+(?:[\w .:<>\[\]]++=\s*+)?(?=[\[{])")
_BRACKET = re.compile(r"[\[\]{}]")
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_NOT_BRACKETS = re.compile(rf'{_STRING}|[^\[\]{{}}"]+')
_LOOSE = re.compile(rf"({_STRING})|'([^'\n]*)'|([^\s,:;\[\]{{}}()'\"/]+)|//.*|,(?=\s*[\]}}])|[,;]\s*\Z")
_CONSTANTS = {
    "null": "null",
    "None": "null",
    "true": "true",
    "True": "true",
    "false": "false",
    "False": "false",
}


def opening(line: str) -> str | None:
    """The line from its bracket on, if it starts a list or an object."""
    found = _OPENING.match(line)
    return line[found.end() :] if found else None


def depths(text: str, start: int) -> list[int]:
    """How many brackets are open after each one in the text."""
    if not _BRACKET.search(text):
        return [start]
    brackets = _NOT_BRACKETS.sub("", text)
    return list(accumulate((1 if bracket in "[{" else -1 for bracket in brackets), initial=start))


def parse(text: str) -> object:
    """Raises ValueError."""
    try:
        return json.loads(text)
    except json.JSONDecodeError:
        return json.loads(_LOOSE.sub(_strictly, text))


def _strictly(token: re.Match[str]) -> str:
    """Bare words and single quotes become strings; comments and trailing commas go."""
    string, quoted, bare = token.groups()
    if bare is not None:
        return _CONSTANTS.get(bare) or (bare if bare.isdecimal() and len(bare) < 3 else json.dumps(bare))
    return string or ("" if quoted is None else json.dumps(quoted))


def _is_flat(value: object) -> bool:
    return isinstance(value, list) and not any(isinstance(item, list | dict) for item in value)


def may_be_a_row(value: object) -> bool:
    return isinstance(value, list) and _is_flat(value) and all(len(str(item)) <= LARGEST for item in value)


def boards_in(spelling: Spelling, value: object, line: int) -> Iterator[Reading]:
    """Raises Unreadable where a value is meant as a board and is none."""
    if (table := table_of(spelling, value)) is not None:
        yield _board(spelling, table, {}, line)
    elif isinstance(value, dict):
        yield from _in_object(spelling, value, line)
    elif isinstance(value, list):
        for item in value:
            if isinstance(item, list | dict | str):
                yield from boards_in(spelling, item, line)


def _in_object(spelling: Spelling, fields: dict[str, Any], line: int) -> Iterator[Reading]:
    if fields.get("game") in _other_games(spelling):
        raise Unreadable(line, other_game(fields["game"], spelling), likely=False)
    values = {key.lower().replace("_", ""): value for key, value in fields.items()}
    candidates = {key: value for key, value in values.items() if not _OTHER_KEYS.search(key)}
    for key in _BOARD_KEYS:
        table = table_of(spelling, candidates.get(key))
        # These names are also given to a list of labels, and to a grid of the pieces.
        if table and (key == "rows" or (len(table[0]) > 1 and len({*chain(*table)}) > 3)):
            yield _board(spelling, table, values, line)
            return
    tables = {key: table for key, value in candidates.items() if (table := table_of(spelling, value))}
    sound = {key: table for key, table in tables.items() if _is_sound(spelling, table)}
    if len(sound) > 1:
        raise Unreadable(line, Message("reading.which-field", names=[key[:20] for key in list(sound)[:4]]))
    faulty = [table for table in tables.values() if spelling.resembles(table)]
    if chosen := [*sound.values(), *faulty]:
        yield _board(spelling, chosen[0], values, line)
        return
    for key, value in candidates.items():
        if key not in tables:
            yield from boards_in(spelling, value, line)


def _other_games(spelling: Spelling) -> list[str]:
    return [name for name in games.NAMES if name != spelling.NAME]


def other_game(name: str, spelling: Spelling) -> Message:
    return Message(
        "reading.other-game", found=Message(f"game.{name}"), wanted=Message(f"game.{spelling.NAME}")
    )


def _is_sound(spelling: Spelling, table: Table) -> bool:
    try:
        settle(spelling, table)
    except Refusal:
        return False
    return True


def _board(spelling: Spelling, table: Table, fields: Mapping[str, object], line: int) -> Reading:
    try:
        reading, square = settle(spelling, table)
        reading = reading._replace(starters=Arguments(fields).starters())
        return spelling.with_fields(reading, square, fields)
    except Refusal as refusal:
        raise Unreadable(line, refusal.message, likely=spelling.resembles(table)) from refusal


def table_of(spelling: Spelling, value: object) -> Table | None:
    """The cells of a value that has the shape of one board."""
    if isinstance(value, str) and len(value) <= LONGEST_LINE:
        lines = [cutting.clean(line) for line in value.splitlines() if not cutting.is_rule(line)]
        if len(lines) > 1:
            table = [spelling.cells(line) for line in lines]
            return table if spelling.resembles(table) else None
        table = unfold(spelling, "".join(lines)) or []
        return table if table and (spelling.resembles(table) or _is_sound(spelling, table)) else None
    if not isinstance(value, list) or not 0 < len(value) <= _MOST_ITEMS:
        return None
    # Some games wrap each row in an object of its own.
    rows = [next(iter(row.values())) if isinstance(row, dict) and len(row) == 1 else row for row in value]
    if all(map(_is_flat, rows)):
        table = [[_cell(cell) for cell in row] for row in rows]
        is_square = len(table) == len(table[0]) and all(len(cell) < len(table) for cell in table[0])
        return table if is_square or not _holds_boards(spelling, rows) else None
    if not _is_flat(value):
        return None
    if all(isinstance(row, str) for row in value):
        if _holds_boards(spelling, value):
            return None
        table = [spelling.cells(cutting.clean(row)) for row in value]
        flat = isqrt(len(value)) ** 2 == len(value) > 9 and len(table[0]) != len(value)
        if not flat and len(value) <= LARGEST + 1:
            return table
    return fold([_cell(cell) for cell in value])


def _holds_boards(spelling: Spelling, items: list[object]) -> bool:
    """Whether the first items are mostly whole boards, and not the rows of one."""
    tables = [table_of(spelling, item) for item in items[:LARGEST]]
    return 2 * sum(table is not None and _is_sound(spelling, table) for table in tables) > len(tables)


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else cutting.clean(str(value)).strip()
