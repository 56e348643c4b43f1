"""From pixels to a board, with an honest word on how sure the reading is."""

from string import ascii_uppercase
from typing import NamedTuple, NotRequired, TypedDict

from purrplex import games
from purrplex.cats.picture.borders import line_widths
from purrplex.cats.picture.edges import STRENGTHS, Edges, changes
from purrplex.cats.picture.fills import fill_of
from purrplex.cats.picture.grid import LEAST_PITCH, SIZES, Grid, grids
from purrplex.cats.picture.marks import EMPTY, PIECE, Seen, mark_in
from purrplex.cats.picture.pixels import Picture
from purrplex.cats.picture.regions import PLAIN, Division, divisions
from purrplex.jobs import Job
from purrplex.puzzle import Mark, Rows, Verdict
from purrplex.words import Message, Refusal

LONGEST_SIDE = 1200  # pixels; whoever decodes a larger picture scales it down
GRIDS_READ = 3  # at each strength of edge
SEARCH_SLICES = 12  # the solver is only a second opinion here, and must not hold the reading up
LEAST_PITCH_FOR_MARKS = 16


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
        """Why the regions may be wrong. A misread board seldom has exactly one solution."""
        if self.grid.ruled:
            return "grid"
        if self.division.clarity < (1 if self.verdict == "unique" else PLAIN):
            return "regions"
        return "no-solution" if self.verdict == "none" else None

    @property
    def merit(self) -> tuple[bool, bool, int, float]:
        clarity = self.division.clarity
        return self.verdict == "unique", clarity >= 1, self.grid.drawn, clarity


def read(picture: Picture) -> Job[PictureReading]:
    width, height, _ = picture
    if min(width, height) < SIZES[0] * LEAST_PITCH:
        raise Refusal("picture.too-small", width=width, height=height)
    across = yield from changes(picture.row, height)
    down = yield from changes(picture.column, width)
    attempts: list[Attempt] = []
    tried: list[Grid] = []
    for strength in range(len(STRENGTHS)):
        found = yield from grids(Edges(across, width, strength), Edges(down, height, strength))
        for grid in found[:GRIDS_READ]:
            tried.append(grid)
            for attempt in (yield from _attempts(picture, grid)):
                if attempt.doubt is None and _is_main(grid, tried):
                    return _result(attempt)
                attempts.append(attempt)
    # Part of a larger grid is a board only if it reads as a proper puzzle.
    usable = [
        one for one in attempts if _is_main(one.grid, tried) and (not one.grid.ruled or all(one.merit[:2]))
    ]
    if not usable:
        raise _refusal(tried)
    return _result(max(usable, key=lambda attempt: attempt.merit))


def _is_main(grid: Grid, tried: list[Grid]) -> bool:
    """False for a chance pattern, or a coarser grid, in a picture that has a far fuller one."""
    return 2 * grid.drawn > tried[0].drawn


def _attempts(picture: Picture, grid: Grid) -> Job[list[Attempt]]:
    fills, seen = [], []
    for cell in range(grid.size**2):
        fills.append(fill_of(picture, grid, cell))
        seen.append(mark_in(picture, grid, cell, fills[-1]))
        yield None
    widths = yield from line_widths(picture, grid, [fill.colour for fill in fills])
    attempts = []
    for division in divisions(grid.size, fills, widths):
        verdict = yield from _verdict(_rows(division, grid.size))
        attempts.append(Attempt(grid, division, verdict, seen))
    return attempts


def _rows(division: Division, size: int) -> Rows:
    letters = "".join(ascii_uppercase[label] for label in division.labels)
    return [letters[start : start + size] for start in range(0, size * size, size)]


def _verdict(rows: Rows) -> Job[Verdict]:
    game = games.load("cats")
    search = game.search(game.parse(rows, []))
    try:
        for _ in range(SEARCH_SLICES):
            next(search)
            yield None
    except StopIteration as end:
        verdict: Verdict = end.value.verdict
        return verdict
    return "timeout"


def _result(attempt: Attempt) -> PictureReading:
    grid, division, _, seen = attempt
    marks = [(cell, value) for cell, (value, _) in enumerate(seen) if value != EMPTY]
    unclear = [cell for cell, (_, clear) in enumerate(seen) if not clear]
    doubt = attempt.doubt
    if sum(value == PIECE for _, value in marks) > grid.size + 2:
        # No player has that many pieces down: these are letters, digits or ornaments.
        marks, unclear, doubt = [mark for mark in marks if mark[1] != PIECE], [], doubt or "symbols"
    elif unclear or (marks and grid.pitch < LEAST_PITCH_FOR_MARKS):
        doubt = doubt or "marks"
    unsure = sorted({*unclear, *(division.doubtful if doubt == "regions" else ())})
    result = PictureReading(
        game="cats", rows=_rows(division, grid.size), marks=marks, unsure=unsure, sure=not doubt
    )
    if doubt:
        result["note"] = Message(f"picture.unsure.{doubt}")
    return result


def _refusal(tried: list[Grid]) -> Refusal:
    full = [grid for grid in tried if grid.drawn >= 1.5 * grid.size * (grid.size - 1)]
    if not full:
        return Refusal("picture.no-grid")
    grid = max(full, key=lambda grid: grid.drawn)
    if grid.ruled is None:
        return Refusal("picture.no-regions", size=grid.size)
    columns, rows = grid.ruled
    if min(columns, rows) > SIZES[-1]:
        return Refusal("picture.too-many-cells", most=SIZES[-1])
    return Refusal("picture.not-square", columns=columns, rows=rows)
