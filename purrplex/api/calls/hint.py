"""The next hint for a puzzle, given the `cells` that the player sees."""

from purrplex.model.jobs import Job
from purrplex.model.puzzle import Hint
from purrplex.reading.arguments import Arguments
from purrplex.teaching.hints import hint
from purrplex.teaching.tutor import tutor_of


def run(args: Arguments) -> Job[Hint | None]:
    game, board, cells = args.game(), args.board(), args.cells()
    return hint(game, tutor_of(game)(board), cells, game.answer(board, args.draft().solution))
