"""What the editor asks of a drawn board."""

from purrplex.cats.board import parse
from purrplex.cats.making.repair import make_unique
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Rows


def made_unique(rows: Rows) -> Job[Rows]:
    """A board near to this one that has exactly one solution. Each region keeps its letter."""
    regions = yield from make_unique(parse(rows))
    letters, size = sorted(set("".join(rows))), len(rows)
    text = "".join(letters[region] for region in regions)
    return [text[start : start + size] for start in range(0, len(text), size)]
