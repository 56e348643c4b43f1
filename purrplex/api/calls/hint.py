"""The next hint for a puzzle, given the `cells` that the player sees."""

from purrplex.model.jobs import Job
from purrplex.model.puzzle import Hint
from purrplex.reading.arguments import Arguments
from purrplex.teaching.hints import hint


def run(args: Arguments) -> Job[Hint | None]:
    return hint(args.game(), args.board(), args.cells(), args.answer(), len(args.rows()))
