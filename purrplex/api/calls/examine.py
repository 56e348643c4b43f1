"""The verdict on a board that someone brought, without the steps that `solve` words.

A unique board comes with its `puzzle`. One with several solutions comes with the cells of two, as `answers`.
"""

from purrplex.making.gate import puzzle_of
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Draft
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[dict[str, object]]:
    game, board = args.game(), args.board()
    search = yield from game.search(board)
    result: dict[str, object] = {"verdict": search.verdict}
    if search.verdict == "multiple":
        result["answers"] = [game.answer(board, solution) for solution in search.solutions]
    elif search.verdict == "unique":
        draft = Draft(args.rows(), args.starters(), search.solutions[0])
        grade = yield from game.grade(board)
        result["puzzle"] = {**puzzle_of(game, draft, grade, game.fingerprint(board)), **game.dressing(board)}
    return result
