"""From pixels to a board, with an honest word on how sure the reading is."""

from typing import NamedTuple, NotRequired, TypedDict

from purrplex.cats.board import CAT, EMPTY, Board
from purrplex.cats.picture.borders import line_widths
from purrplex.cats.picture.edges import FIRM, STRENGTHS, Edges, changes
from purrplex.cats.picture.fills import Fill, fills_of
from purrplex.cats.picture.grid import Grid, grids
from purrplex.cats.picture.lines import LEAST_PITCH, SIZES
from purrplex.cats.picture.marks import Seen, marks_on
from purrplex.cats.picture.pixels import Picture
from purrplex.cats.picture.regions import PLAIN, Division, divisions
from purrplex.cats.solving.solver import search
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Mark, Rows, Verdict
from purrplex.model.words import Message, Refusal

GRIDS_READ = 3  # at each strength of edge
SEARCH_SLICES = 12  # the solver is only a second opinion here, and must not hold the reading up
LEAST_PITCH_FOR_MARKS = 16
MOST_CLASHES = 3
RULED, FAINT = 0.95, 0.75  # shares of a grid's lines that are drawn


class PictureReading(TypedDict):
    game: str
    rows: Rows
    marks: list[Mark]
    unsure: list[int]
    sure: bool
    note: NotRequired[Message]


class Attempt(NamedTuple):
    """One grid, read."""

    grid: Grid
    division: Division
    verdict: Verdict
    seen: list[Seen]

    @property
    def doubt(self) -> str | None:
        """Why the board may be wrong. A misread one seldom has exactly one solution."""
        proper = self.verdict == "unique"
        if self.grid.part_of or self.grid.ragged:
            return "grid"
        if self.division.clarity < (1 if proper else PLAIN):
            return "regions"
        if self.grid.drawn < RULED and not (proper or self.division.fenced):
            return "lines"
        return self.verdict if self.verdict in ("none", "multiple") else None

    @property
    def usable(self) -> bool:
        """Part of a larger grid, or of one that is hardly drawn, is a board only if it reads as a puzzle."""
        whole = self.grid.drawn > FAINT and not self.grid.part_of
        return whole or (self.division.clarity >= 1 and self.verdict != "none")

    @property
    def merit(self) -> tuple[bool, bool, bool, float]:
        clear = self.division.clarity >= 1
        proper = clear and self.verdict == "unique"
        return not self.grid.ragged, proper, clear, self.grid.worth * self.division.clarity


def read(picture: Picture) -> Job[PictureReading]:
    width, height, _ = picture
    if min(width, height) < SIZES[0] * LEAST_PITCH:
        raise Refusal("picture.too-small", width=width, height=height)
    across = yield from changes(picture.row, height)
    down = yield from changes(picture.column, width)
    attempts: list[Attempt] = []
    tried: list[Grid] = []
    by_strength = []
    for strength in range(len(STRENGTHS)):
        by_strength.append((Edges(across, width, strength), Edges(down, height, strength)))
        yield None
    for axes in by_strength:
        found = yield from grids(axes, by_strength[0], by_strength[FIRM])
        for grid in found[:GRIDS_READ]:
            if not _is_main(grid, tried) or any(map(grid.matches, tried)):
                continue
            if fills := (yield from fills_of(picture, grid)):
                tried.append(grid)
                for attempt in (yield from _attempts(picture, grid, fills)):
                    if attempt.doubt in (None, "multiple"):
                        return _result(attempt)
                    attempts.append(attempt)
    usable = [attempt for attempt in attempts if attempt.usable and _is_main(attempt.grid, tried)]
    if not usable:
        raise _refusal(tried)
    return _result(max(usable, key=lambda attempt: attempt.merit))


def _is_main(grid: Grid, tried: list[Grid]) -> bool:
    """False for a chance pattern, an example in the rules or a coarser grid, beside a larger ruled one."""

    def length(grid: Grid) -> float:
        return grid.pitch * grid.size**2

    return all(length(grid) > 0.6 * length(other) for other in tried if other.drawn > RULED)


def _attempts(picture: Picture, grid: Grid, fills: list[Fill]) -> Job[list[Attempt]]:
    colours = [fill.colour for fill in fills]
    widths = yield from line_widths(picture, grid, colours)
    seen = yield from marks_on(picture, grid, colours)
    attempts = []
    for division in divisions(grid.size, fills, widths, [mark.value for mark in seen]):
        verdict = yield from _verdict(Board(grid.size, division.labels))
        attempts.append(Attempt(grid, division, verdict, seen))
    return attempts


def _verdict(board: Board) -> Job[Verdict]:
    job = search(board)
    try:
        for _ in range(SEARCH_SLICES):
            next(job)
            yield None
    except StopIteration as end:
        verdict: Verdict = end.value.verdict
        return verdict
    return "timeout"


def _result(attempt: Attempt) -> PictureReading:
    grid, division, _, seen = attempt
    marks = [(cell, value) for cell, mark in enumerate(seen) if (value := mark.value) != EMPTY]
    unclear = [cell for cell, mark in enumerate(seen) if not mark.clear]
    doubt = attempt.doubt
    marks_doubt = "marks" if unclear or (marks and grid.pitch < LEAST_PITCH_FOR_MARKS) else None
    cats = [divmod(cell, grid.size) for cell, value in marks if value == CAT]
    if len(cats) - min(len({row for row, _ in cats}), len({column for _, column in cats})) > MOST_CLASHES:
        # No player has that many pieces in each other's way: these are letters, digits or ornaments.
        marks, unclear, marks_doubt = [mark for mark in marks if mark[1] != CAT], [], "symbols"
    # The verdict is shown beside the note, and so loses nothing by giving way.
    if doubt in (None, "multiple"):
        doubt = marks_doubt or doubt
    unsure = sorted({*unclear, *(division.doubtful if doubt == "regions" else ())})
    result = PictureReading(
        game="cats", rows=Board(grid.size, division.labels).rows(), marks=marks, unsure=unsure, sure=not doubt
    )
    if doubt:
        result["note"] = Message(f"picture.unsure.{doubt}")
    return result


def _refusal(tried: list[Grid]) -> Refusal:
    ruled = [grid for grid in tried if grid.drawn > FAINT]
    if not ruled:
        return Refusal("picture.no-grid")
    grid = max(ruled, key=lambda grid: grid.worth)
    if grid.part_of is None:
        return Refusal("picture.no-regions", size=grid.size)
    columns, rows = grid.part_of
    if min(columns, rows) > SIZES[-1]:
        return Refusal("picture.too-many-cells", most=SIZES[-1])
    return Refusal("picture.not-square", columns=columns, rows=rows)
