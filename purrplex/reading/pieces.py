"""Parts a text into links, JSON values and lines of plain text."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from purrplex.model.puzzle import Reading
from purrplex.model.words import Message, Refusal
from purrplex.reading import cutting, links, literals
from purrplex.reading.spelling import LARGEST, LONGEST_LINE, Found, PassedOver, Spelling, Unreadable

_LINES_A_PAUSE = 500


class Piece(NamedTuple):
    kind: Literal["plain", "value", "finding"]
    line: int
    text: str = ""
    value: object = None


def pieces(spelling: Spelling, lines: Iterable[str]) -> Iterator[Piece]:
    source = enumerate(map(cutting.clean, lines), 1)
    returned: deque[tuple[int, str]] = deque()

    def take() -> tuple[int, str] | None:
        return returned.popleft() if returned else next(source, None)

    for number, text in iter(take, None):
        if not text or cutting.is_title(text):
            yield _plain(number, text)
        elif (opening := literals.opening(text)) is not None:
            yield from _bracketed(number, text, opening, iter(take, None), returned)
        elif linked := _linked(spelling, number, text):
            yield linked
            if aside := text.replace(max(text.split(), key=len), "", 1).strip():
                yield Piece("finding", number, value=PassedOver(number, "beside", aside))
        else:
            yield _plain(number, text)


def _fault(number: int, fault: Message, *, likely: bool = False) -> Piece:
    return Piece("finding", number, value=Unreadable(number, fault, likely=likely))


def _plain(number: int, text: str) -> Piece:
    too_large = Message("reading.too-large", most=LARGEST)
    return Piece("plain", number, text) if len(text) <= LONGEST_LINE else _fault(number, too_large)


def _linked(spelling: Spelling, number: int, text: str) -> Piece | None:
    try:
        if (code := links.find(text)) is None:
            rows = spelling.addressed(text)
            return Piece("finding", number, value=Found(number, Reading(rows, [], []))) if rows else None
        game, rows, starters, colours = links.decode(code)
    except Refusal as refusal:
        return _fault(number, refusal.message, likely=links.find(text) is None)
    if game != spelling.NAME:
        return _fault(number, spelling.other_game(game))
    return Piece("finding", number, value=Found(number, Reading(rows, starters, []), colours))


def _bracketed(
    number: int, first: str, opening: str, rest: Iterator[tuple[int, str]], returned: deque[tuple[int, str]]
) -> Iterator[Piece]:
    """One value, from as many lines as it takes. A single row, or what is not JSON, stays plain text."""
    is_object = opening.startswith("{") and not opening.lstrip("{ ")[:1].isdigit()
    lines = [opening]
    depths = literals.depths(opening, 0)
    while depths[-1] > 0 and max(depths) <= literals.DEEPEST and (following := next(rest, None)):
        awaits_item = lines[-1].rstrip().endswith(("[", ",", ":") if len(lines) > 1 else "[")
        lines.append(following[1])
        if is_object and lines[-1].startswith("{") and not awaits_item:
            # The next record of a file whose line was cut short.
            start = 1 if lines[1].startswith("{") else len(lines) - 1
            returned.extendleft(reversed([*enumerate(lines, number)][start:]))
            del lines[start:]
            break
        depths = literals.depths(lines[-1], depths[-1])
        if len(lines) % _LINES_A_PAUSE == 0:
            yield Piece("finding", number)
    is_too_deep = max(depths) > literals.DEEPEST
    try:
        value = literals.parse("" if is_too_deep else "\n".join(lines))
    except ValueError:
        if is_too_deep or (is_object and any(":" in line or '"' in line for line in lines)):
            yield _fault(number, Message("reading.json"))
            return
    else:
        if len(lines) > 1 or not literals.may_be_a_row(value):
            yield Piece("value", number, value=value)
            return
    for line, text in enumerate([first, *lines[1:]], number):
        yield _plain(line, text)
