"""A truth grid as the choices of a share code. Fixed by the link format's version."""

from purrplex.model.puzzle import Rows, Starters
from purrplex.reading.links import Choices, Take

_SIZES = 21
_DIRECTIONS, _KINDS = "UDLR", "TF"


def pack(rows: Rows, starters: Starters) -> Choices:
    yield len(rows), _SIZES
    for statement in " ".join(rows).split():
        yield _DIRECTIONS.index(statement[0]), 4
        yield int(statement[1:-1]), len(rows)
        yield _KINDS.index(statement[-1]), 2


def unpack(take: Take) -> tuple[Rows, Starters]:
    size = take(_SIZES)
    return [" ".join(_statement(take, size) for _ in range(size)) for _ in range(size)], []


def _statement(take: Take, size: int) -> str:
    return f"{_DIRECTIONS[take(4)]}{take(size)}{_KINDS[take(2)]}"
