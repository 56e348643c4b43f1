"""A truth grid as the choices of a share code. Fixed by the link format's version."""

from purrplex.model.puzzle import Question, Rows
from purrplex.reading.links import Choices, Format, Take

_SIZES = 21
_DIRECTIONS, _KINDS = "UDLR", "TF"


def _pack(question: Question) -> Choices:
    rows = question["rows"]
    yield len(rows), _SIZES
    for statement in " ".join(rows).split():
        yield _DIRECTIONS.index(statement[0]), 4
        yield int(statement[1:-1]), len(rows)
        yield _KINDS.index(statement[-1]), 2


def _unpack(take: Take) -> dict[str, Rows]:
    size = take(_SIZES)
    return {"rows": [" ".join(_statement(take, size) for _ in range(size)) for _ in range(size)]}


def _statement(take: Take, size: int) -> str:
    return f"{_DIRECTIONS[take(4)]}{take(size)}{_KINDS[take(2)]}"


FORMATS = [Format(_pack, _unpack)]
