"""Parts a text into links, JSON values and lines of plain text."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from purrplex.model.words import Message, Refusal
from purrplex.reading import cutting, links, structured
from purrplex.reading.spelling import Spelling, Unreadable


class Piece(NamedTuple):
    kind: Literal["plain", "value"]
    line: int
    text: str = ""
    value: object = None


def pieces(spelling: Spelling, lines: Iterable[str]) -> Iterator[Piece]:
    """A link becomes the value that it stands for."""
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if not line.strip(" \r\n"):
            yield Piece("plain", number)
            continue
        text = cutting.clean(line)
        if (opening := structured.opening(text)) is not None:
            yield from _bracketed(number, text, opening, numbered)
        elif linked := _linked(spelling, number, text):
            yield Piece("value", number, value=linked)
        else:
            yield Piece("plain", number, text)


def _linked(spelling: Spelling, number: int, text: str) -> dict[str, object] | None:
    try:
        if (code := links.find(text)) is not None:
            return links.decode(code)._asdict()
        rows = spelling.addressed(text)
    except Refusal as refusal:
        raise Unreadable(number, refusal.message) from refusal
    return {"rows": rows} if rows else None


def _bracketed(number: int, first: str, opening: str, rest: Iterator[tuple[int, str]]) -> Iterator[Piece]:
    """One value, from as many lines as it takes. A single row, or what is not JSON, stays plain text."""
    is_object = opening.startswith("{") and not opening.lstrip("{ ")[:1].isdigit()
    lines = [opening]
    depths = structured.depths(opening, 0)
    while depths[-1] > 0 and max(depths) <= structured.DEEPEST and (following := next(rest, None)):
        lines.append(cutting.clean(following[1]))
        if is_object and lines[-1].startswith("{") and len(opening) > 20:
            break  # the next record of a file whose line was cut short
        depths = structured.depths(lines[-1], depths[-1])
    if max(depths) > structured.DEEPEST:
        raise Unreadable(number, Message("reading.json"))
    try:
        value = structured.parse("\n".join(lines))
    except ValueError as fault:
        if is_object and any(":" in line for line in lines):
            raise Unreadable(number, Message("reading.json")) from fault
    else:
        if len(lines) > 1 or not structured.may_be_a_row(value):
            yield Piece("value", number, value=value)
            return
    for offset, line in enumerate([first, *lines[1:]]):
        yield Piece("plain", number + offset, line)
