"""The gate: no generated or shipped puzzle reaches a player without passing it."""

from collections.abc import Container, Mapping
from typing import Any, Literal, TypeAlias

from purrplex.model.game import Board, Variant
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Draft, Grade, Puzzle, Question, Solution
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
    variant: Variant, draft: Draft, claims: Mapping[str, object], avoid: Container[str] = ()
) -> Job[tuple[Puzzle, Grade]]:
    """Prove and grade a draft from its board alone, then hold it to what is claimed of it.

    The claims may name `game`, `size`, `tier`, `score` and `fingerprint`.
    """
    fields = {**draft.fields, "rows": draft.rows, "starters": draft.starters}
    board = valid_board(variant, fields)
    if variant.is_connected and not variant.is_connected(board):
        raise Rejection("split-region")
    fingerprint = variant.fingerprint(board)
    if fingerprint in avoid:
        raise Rejection("avoided")
    yield from prove(variant, board, draft.solution)
    if (yield from variant.confirm(board)) != [draft.solution]:
        raise Rejection("solvers-disagree")
    grade = yield from variant.grade(board)
    if grade.solution is None:
        raise Rejection("logic-stuck")
    if grade.solution != draft.solution:
        raise Rejection("solvers-disagree")
    puzzle = puzzle_of(variant.question(fields), draft.solution, grade, fingerprint)
    facts: dict[str, object] = {**puzzle, "size": len(draft.rows)}
    for field in ("game", "size", "tier", "score", "fingerprint"):
        if field in claims and claims[field] != facts[field]:
            raise Rejection("wrong-metadata", field=field, claimed=claims[field], found=facts[field])
    return puzzle, grade


def valid_board(variant: Variant, question: Mapping[str, Any]) -> Board:
    """The board as the solvers get it: the intended answer stays behind."""
    try:
        return variant.board(question)
    except Refusal as fault:
        raise Rejection("invalid-board", fault=fault.message) from fault


def prove(variant: Variant, board: Board, intended: Solution) -> Job[None]:
    """Reject unless a finished search finds the intended solution and no other."""
    search = yield from variant.search(board)
    if search.verdict == "timeout":
        raise Rejection("unproved")
    if search.verdict != "unique":
        raise Rejection("not-unique", verdict=Message(f"gate.found.{search.verdict}"))
    if search.solutions != [intended]:
        raise Rejection("other-solution")


def puzzle_of(question: Question, solution: Solution, grade: Grade, fingerprint: str) -> Puzzle:
    return {
        **question,
        "solution": solution,
        "tier": grade.tier,
        "score": grade.score,
        "fingerprint": fingerprint,
    }
