"""Reads boards as people write them. Each game's `text` module says what its cells look like."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import StringIO
from itertools import groupby, islice

from purrplex import games
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Reading
from purrplex.model.words import Message, Refusal
from purrplex.reading.pieces import Piece, pieces
from purrplex.reading.plain import Finder
from purrplex.reading.spelling import Spelling, Unreadable
from purrplex.reading.structured import boards_in

LONGEST_TEXT = 1_000_000


def boards(name: str, lines: Iterable[str]) -> Iterator[tuple[int, Reading]]:
    """Each board of one game with the number of its first line, read lazily.

    Raises a Refusal at the first fault, and at the end if there was no board.
    """
    game, spelling = games.load(name), _spelling(name)
    finder, found = Finder(spelling), False
    for kind, stretch in groupby(pieces(spelling, lines), key=lambda piece: piece.kind):
        plain = ((piece.line, piece.text) for piece in stretch)
        for line, reading in finder.boards(plain) if kind == "plain" else _valued(spelling, stretch):
            try:
                game.parse(reading.rows, reading.starters)
            except Refusal as refusal:
                raise Unreadable(line, refusal.message) from refusal
            found = True
            yield line, reading
    if not found:
        raise finder.nothing_found()


def read(name: str, text: str) -> Reading:
    """The one board in a text."""
    (_, reading), *others = islice(boards(name, _lines(text)), 2)
    if others:
        raise Unreadable(others[0][0], Message("reading.second-board"))
    return reading


def recognise(text: str, most: int) -> Job[tuple[str, list[Reading]]]:
    """The game that a text is in, and its first boards."""
    *narrow, widest = sorted(map(_spelling, games.NAMES), key=lambda spelling: spelling.ALPHABET)
    for spelling in narrow:
        try:
            readings = yield from _first(spelling, text, most)
        except Refusal as refusal:
            if isinstance(refusal, Unreadable) and refusal.likely:
                # A few rows of a board of another size can look like a faulty board of this game.
                with suppress(Refusal):
                    readings = yield from _first(widest, text, most)
                    if len(readings[0].rows) not in spelling.SIZES:
                        return widest.NAME, readings
                raise
        else:
            if spelling.NAME in text.lower() or spelling.resembles([*map(spelling.cells, readings[0].rows)]):
                return spelling.NAME, readings
    return widest.NAME, (yield from _first(widest, text, most))


def _first(spelling: Spelling, text: str, most: int) -> Job[list[Reading]]:
    readings = []
    for _, reading in islice(boards(spelling.NAME, _lines(text)), most):
        readings.append(reading)
        yield None
    return readings


def _valued(spelling: Spelling, stretch: Iterable[Piece]) -> Iterator[tuple[int, Reading]]:
    for piece in stretch:
        count = 0
        try:
            for reading in boards_in(spelling, piece.value, piece.line):
                count += 1
                yield piece.line, reading
        except Unreadable as refusal:
            if not count:
                raise
            raise Unreadable(
                piece.line, Message("reading.in-board", number=count + 1, fault=refusal.fault)
            ) from refusal
        if not count:
            raise Unreadable(piece.line, Message("reading.no-field"), likely=False)


def _lines(text: str) -> Iterable[str]:
    if len(text) > LONGEST_TEXT:
        raise Refusal("reading.too-long")
    return StringIO(text, newline=None)


def _spelling(name: str) -> Spelling:
    spelling: Spelling = games.part(name, "text").SPELLING
    return spelling
