"""A head start: one cat of the solution, given before the first move."""

from itertools import dropwhile

from purrplex.making.gate import Rejection, admit
from purrplex.model.game import Game
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Draft, Puzzle


def head_start(game: Game, draft: Draft) -> Job[Puzzle | None]:
    """The puzzle with a starter, proved and graded again. None if it has one, or the gate takes none."""
    if draft.starters:
        return None
    board = game.parse(draft.rows, [])
    pieces = [
        cell for cell, value in enumerate(game.answer(board, draft.solution)) if game.worth_revealing(value)
    ]
    steps = game.explain(board, (yield from game.grade(board)))
    # The opening cats that come for free would be no help: give the first one that takes some thought.
    earned = dropwhile(lambda step: step["rank"] == 0, steps)
    placed = (cell for step in earned for cell, value in step["marks"] if game.worth_revealing(value))
    starter = list(divmod(next((cell for cell in placed if cell in pieces), pieces[0]), len(draft.rows)))
    try:
        puzzle, _ = yield from admit(game, draft._replace(starters=[starter]), {})
    except Rejection:
        return None
    return puzzle
