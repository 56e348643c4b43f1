"""Parses JSON, and the Python and JavaScript literals that look like it."""

import json
import re
from contextlib import suppress
from itertools import accumulate

from purrplex.reading.spelling import LARGEST

DEEPEST = 24

_OPENING = re.compile(r"\s*+(?:[\w .:<>\[\]]++=\s*+)?(?=[\[{])")
_BRACKET = re.compile(r"[\[\]{}]")
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_NOT_BRACKETS = re.compile(rf'{_STRING}|[^\[\]{{}}"]+')
# A "string", a 'string' or a bare word; or what JSON lacks: a comment, a trailing comma or semicolon.
_LOOSE = re.compile(rf"({_STRING})|'([^'\n]*)'|([^\s,:;\[\]{{}}()'\"/]+)|//.*|,(?=\s*[\]}}])|[,;]\s*\Z")
_CONSTANTS = {"None": "null", "True": "true", "False": "false"}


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
    """None if the text is no literal."""
    with suppress(ValueError):
        return json.loads(text)
    with suppress(ValueError):
        return json.loads(_LOOSE.sub(_strictly, text))
    return None


def _strictly(token: re.Match[str]) -> str:
    """Bare words and single quotes become strings; comments and trailing commas go."""
    string, quoted, bare = token.groups()
    if bare is not None:
        bare = _CONSTANTS.get(bare, bare)
        return bare if bare in _CONSTANTS.values() or re.fullmatch(r"\d\d?", bare) else json.dumps(bare)
    return string or ("" if quoted is None else json.dumps(quoted))


def is_flat(value: object) -> bool:
    return isinstance(value, list) and not any(isinstance(item, list | dict) for item in value)


def may_be_a_row(value: object) -> bool:
    return isinstance(value, list) and is_flat(value) and all(len(str(item)) <= LARGEST for item in value)
