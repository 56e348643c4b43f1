"""Deductions in words: a sentence for each step of a solve, and the frames of a hint."""

from collections.abc import Sequence

from purrplex.model.puzzle import Frame, Grade, Mark, Step
from purrplex.model.words import Message
from purrplex.truth.board import FALSE, TRUE, Board, CellSet, members, only
from purrplex.truth.solving.pairs import Side, split
from purrplex.truth.solving.position import open_cells
from purrplex.truth.solving.refutation import refutation, supposed
from purrplex.truth.solving.rules import KNOWN, TRIAL, Deduction
from purrplex.truth.teaching import phrases


def marks_of(cells: CellSet, value: bool) -> list[Mark]:
    return [(cell, TRUE if value else FALSE) for cell in members(cells)]


def frame_about(board: Board, statements: Sequence[int], text: Message, marks: Sequence[Mark] = ()) -> Frame:
    """A frame that outlines these statements and lights the cells that they see."""
    seen = 0
    for cell in statements:
        seen |= board.rays[cell]
    return Frame(text=text, areas=[[cell] for cell in statements], evidence=members(seen), marks=list(marks))


def explain(board: Board, grade: Grade) -> list[Step]:
    steps: list[Step] = []
    decided_by: dict[int, int] = {}
    for hit in grade.deductions:
        # Two hits of one round may decide the same cell.
        marks = [mark for mark in marks_of(hit.cells, hit.value) if mark[0] not in decided_by]
        if not marks:
            continue
        statements, text = _summary(board, hit)
        frame = frame_about(board, statements, text, marks)
        undecided = open_cells(board, hit.before)
        needs = {decided_by[cell] for cell in (*statements, *frame["evidence"]) if not undecided & only(cell)}
        decided_by |= {cell: len(steps) for cell, _ in marks}
        steps.append(Step(**frame, rule=hit.rule, rank=hit.rank, needs=sorted(needs)))
    return steps


def _summary(board: Board, hit: Deduction) -> tuple[Sequence[int], Message]:
    """The statements that a deduction rests on, and the whole of it in brief."""
    cell = hit.statements[0]
    if hit.rank <= KNOWN:
        return [cell], Message(
            "truth.step", says=phrases.says(board, cell), reason=phrases.reason(board, hit)
        )
    values = {"value": phrases.value(hit.value), "other": phrases.value(not hit.value)}
    if hit.rank == TRIAL and (story := refutation(board, hit)):
        statements = dict.fromkeys([cell, *(link.statements[0] for link in story.links), story.broken])
        tried, broken = phrases.places(board, [cell, story.broken])
        return [*statements], Message("truth.step.trial", tried=tried, broken=broken, **values)
    first, second = phrases.places(board, list(hit.statements))
    cells = phrases.places(board, members(hit.cells))
    return hit.statements, Message(
        "truth.step.pair", first=first, second=second, cells=cells, count=len(cells), **values
    )


def frames(board: Board, hit: Deduction) -> list[Frame]:
    """The whole reasoning, a sentence or two at a time."""
    introductions = [frame_about(board, [cell], phrases.says(board, cell)) for cell in hit.statements]
    marks = marks_of(hit.cells, hit.value)
    if hit.rank <= KNOWN:
        return [*introductions, frame_about(board, hit.statements, phrases.reason(board, hit), marks)]
    cells = members(hit.cells)
    suppose = Message("truth.suppose", **phrases.place(board, cells[0]), value=phrases.value(not hit.value))
    argument = [
        Frame(text=suppose, areas=[cells[:1]], evidence=[], marks=marks_of(only(cells[0]), not hit.value)),
        *(_chain(board, hit) or _cases(board, hit)),
    ]
    ghosts = dict.fromkeys(cell for frame in argument for cell, _ in frame["marks"] if cell not in cells)
    conclusion = Frame(
        text=phrases.conclusion(board, hit),
        areas=[[cell] for cell in cells],
        evidence=[],
        marks=[*((cell, 0) for cell in ghosts), *marks],
    )
    return [*(introductions if hit.rank < TRIAL else []), *argument, conclusion]


def _chain(board: Board, hit: Deduction) -> list[Frame]:
    story = refutation(board, hit)
    if story is None:
        return []
    links = [
        frame_about(
            board, link.statements, phrases.consequence(board, link), marks_of(link.cells, link.value)
        )
        for link in story.links
    ]
    return [*links, frame_about(board, [story.broken], phrases.contradiction(board, story.end, story.broken))]


def _cases(board: Board, hit: Deduction) -> list[Frame]:
    """For each way to mark the pair, why the two claims cannot both be met."""
    first, second = hit.statements
    *sides, (first_open, second_open, shared, _, _) = split(
        board.claims[first], board.claims[second], *supposed(board, hit)[:2]
    )
    left, right = (Side(*facts) for facts in sides)
    counts = range(shared.bit_count() + 1)
    result = []
    for one in left.values:
        for other in right.values:
            needs = [
                [trues for trues in counts if left.fillings(one, other, trues)],
                [trues for trues in counts if right.fillings(other, one, trues)],
            ]
            text = phrases.clash(board, first, (one, other), needs)
            marks = marks_of(first_open, one) + marks_of(second_open, other)
            if all(needs):
                result.append(
                    Frame(text=text, areas=[[first], [second]], evidence=members(shared), marks=marks)
                )
            else:
                result.append(frame_about(board, [hit.statements[needs.index([])]], text, marks))
    return result
