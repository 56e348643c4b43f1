"""The simplest deduction on the board that the player sees."""

from purrplex.model.jobs import Job
from purrplex.model.puzzle import Cells, Frame, Hint
from purrplex.model.words import Message
from purrplex.truth.board import FALSE, TRUE, Board, cell_set
from purrplex.truth.solving.position import position_of
from purrplex.truth.solving.rules import KNOWN, TRIAL, Deduction, gain, simplest
from purrplex.truth.teaching import phrases
from purrplex.truth.teaching.explain import frame_about, frames, marks_of


def deduce(board: Board, cells: Cells) -> Job[Hint | None]:
    true, false = (cell_set(at for at, value in enumerate(cells) if value == kind) for kind in (TRUE, FALSE))
    hits = simplest(board, position_of(board, true, false))
    yield None
    if not hits:
        return None
    # The shortest to tell, then the one that decides most, then the one that most statements wait for.
    hit, told = min(
        ((hit, frames(board, hit)) for hit in hits),
        key=lambda option: (len(option[1]), -gain(board, option[0]), -_watchers(board, option[0])),
    )
    move = marks_of(hit.cells, hit.value)
    return Hint(kind="deduction", rule=hit.rule, nudge=_nudge(board, hit), frames=told, move=move)


def _watchers(board: Board, hit: Deduction) -> int:
    return sum(bool(ray & hit.cells) for ray in board.rays)


def _nudge(board: Board, hit: Deduction) -> Frame:
    cell = hit.statements[0]
    if KNOWN < hit.rank < TRIAL:
        return frame_about(
            board, hit.statements, Message("truth.nudge.pair", line=phrases.line_of(board, cell))
        )
    key = "trial" if hit.rank == TRIAL else "known" if hit.rank == KNOWN else "seen"
    return frame_about(board, [cell], Message(f"truth.nudge.{key}", **phrases.place(board, cell)))
