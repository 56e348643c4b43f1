"""The next hint for a puzzle, given the `cells` that the player sees."""

from purrplex.arguments import Arguments
from purrplex.hints import hint
from purrplex.jobs import Job
from purrplex.puzzle import Hint


def run(args: Arguments) -> Job[Hint | None]:
    return hint(args.game(), args.board(), args.cells(), args.answer(), len(args.rows()))
