"""A result of `solve`, for people."""

from typing import Any

from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from purrplex.cli.board import TerminalBoard, side_by_side
from purrplex.cli.output import heading
from purrplex.cli.terminal import rendered
from purrplex.model.words import Message

VERDICT_STYLES = {"unique": "green", "multiple": "yellow", "none": "red", "timeout": "yellow"}


def described(result: dict[str, Any], language: str) -> str:
    board, verdict = TerminalBoard(result), result["verdict"]
    solutions = [result["solution"]] if verdict == "unique" else result.get("solutions", [])
    boards = [board.answer(solution) for solution in solutions]
    if len(boards) < 2:
        boards.insert(0, board.question())
    parts: list[RenderableType] = [Text(heading(result, language), "bold")]
    if "note" in result:
        parts.append(Text(result["note"], "yellow"))
    parts += [
        Text(_verdict(result).words(language), VERDICT_STYLES[verdict]),
        *side_by_side(boards),
    ]
    if steps := result.get("steps"):
        parts += [Columns(board.legend(language), padding=(0, 2)), "", _steps(steps)]
    return rendered(*parts)


def _verdict(result: dict[str, Any]) -> Message:
    if result["verdict"] == "multiple":
        row, column = divmod(result["differences"][0], len(result["rows"]))
        return Message(
            "cli.verdict.multiple", count=len(result["differences"]), row=row + 1, column=column + 1
        )
    if result["verdict"] == "unique" and result["tier"] is None:
        return Message("cli.verdict.ungraded")
    return Message(f"cli.verdict.{result['verdict']}")


def _steps(steps: list[dict[str, Any]]) -> Table:
    """Numbered sentences. Those that take more than the basic rules stand out."""
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for number, step in enumerate(steps, 1):
        table.add_row(f"{number}.", Text(step["text"], "bold" if step["rank"] else ""))
    return table
