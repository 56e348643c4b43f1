"""Parses JSON, and the Python and JavaScript literals that look like it."""

import json
import re
from itertools import accumulate

from purrplex.reading.spelling import LARGEST

DEEPEST = 24

_OPENING = re.compile(r"\s*+(?:[\w .:<>\[\]]++=\s*+)?(?=[\[{])")
_BRACKET = re.compile(r"[\[\]{}]")
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_NOT_BRACKETS = re.compile(rf'{_STRING}|[^\[\]{{}}"]+')
_LOOSE = re.compile(rf"({_STRING})|'([^'\n]*)'|([^\s,:;\[\]{{}}()'\"/]+)|//.*|,(?=\s*[\]}}])|[,;]\s*\Z")
_CONSTANTS = {
    "None": "null",
    "null": "null",
    "True": "true",
    "true": "true",
    "False": "false",
    "false": "false",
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


def is_flat(value: object) -> bool:
    return isinstance(value, list) and not any(isinstance(item, list | dict) for item in value)


def may_be_a_row(value: object) -> bool:
    return isinstance(value, list) and is_flat(value) and all(len(str(item)) <= LARGEST for item in value)
