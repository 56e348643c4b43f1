"""The gate: no generated or shipped puzzle reaches a player without passing it."""

from collections.abc import Container, Mapping
from typing import Any, Literal, TypeAlias

from purrplex.model.game import Game
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Draft, Grade, Puzzle, Solution
from purrplex.model.words import Message, Refusal

Reason: TypeAlias = Literal[
    "invalid-board",
    "split-region",
    "avoided",
    "unproved",
    "not-unique",
    "other-solution",
    "solvers-disagree",
    "logic-stuck",
    "wrong-metadata",
]


class Rejection(Refusal):
    def __init__(self, reason: Reason, **params: object) -> None:
        super().__init__(f"gate.{reason}", **params)
        self.reason = reason


def admit(
    game: Game, draft: Draft, claims: Mapping[str, object], avoid: Container[str] = ()
) -> Job[tuple[Puzzle, Grade]]:
    """Prove and grade a draft from its board alone, then hold it to what is claimed of it.

    The claims may name `game`, `size`, `tier`, `score` and `fingerprint`.
    """
    board = valid_board(game, draft)
    if not game.is_connected(board):
        raise Rejection("split-region")
    fingerprint = game.fingerprint(board)
    if fingerprint in avoid:
        raise Rejection("avoided")
    yield from prove(game, board, draft.solution)
    if (yield from game.confirm(board)) != [draft.solution]:
        raise Rejection("solvers-disagree")
    grade = yield from game.grade(board)
    if grade.solution is None:
        raise Rejection("logic-stuck")
    if grade.solution != draft.solution:
        raise Rejection("solvers-disagree")
    puzzle = puzzle_of(game, draft, grade, fingerprint)
    facts: dict[str, object] = {**puzzle, "size": len(draft.rows)}
    for field in ("game", "size", "tier", "score", "fingerprint"):
        if field in claims and claims[field] != facts[field]:
            raise Rejection("wrong-metadata", field=field, claimed=claims[field], found=facts[field])
    return puzzle, grade


def valid_board(game: Game, draft: Draft) -> Any:
    """The board as the solvers get it: the intended answer stays behind."""
    try:
        return game.parse(draft.rows, draft.starters)
    except Refusal as fault:
        raise Rejection("invalid-board", fault=fault.message) from fault


def prove(game: Game, board: object, intended: Solution) -> Job[None]:
    """Reject unless a finished search finds the intended solution and no other."""
    search = yield from game.search(board)
    if search.verdict == "timeout":
        raise Rejection("unproved")
    if search.verdict != "unique":
        raise Rejection("not-unique", verdict=Message(f"gate.found.{search.verdict}"))
    if search.solutions != [intended]:
        raise Rejection("other-solution")


def puzzle_of(game: Game, draft: Draft, grade: Grade, fingerprint: str) -> Puzzle:
    puzzle = Puzzle(
        game=game.NAME,
        rows=draft.rows,
        solution=draft.solution,
        tier=grade.tier,
        score=grade.score,
        fingerprint=fingerprint,
    )
    if draft.starters:
        puzzle["starters"] = draft.starters
    return puzzle
