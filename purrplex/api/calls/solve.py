"""The verdict on any board, and for a unique one its answer, grade and steps."""

from purrplex.model.jobs import Job
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[dict[str, object]]:
    game, board = args.game(), args.board()
    search = yield from game.search(board)
    result: dict[str, object] = {"game": game.NAME, "rows": args.rows(), "verdict": search.verdict}
    if starters := args.starters():
        result["starters"] = starters
    if search.verdict == "multiple":
        first, second = (game.answer(board, solution) for solution in search.solutions)
        result["solutions"] = search.solutions
        result["differences"] = [cell for cell, value in enumerate(first) if value != second[cell]]
    elif search.verdict == "unique":
        grade = yield from game.grade(board)
        result |= {
            "solution": search.solutions[0],
            "tier": grade.tier,
            "score": grade.score,
            "fingerprint": game.fingerprint(board),
            "steps": game.explain(board, grade),
        }
    return result
