"""Lays puzzles out on pages, with the rules above them and the answers at the back. Lengths are in points."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from purrplex import games
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Puzzle
from purrplex.model.words import Message, Refusal
from purrplex.printing.lettering import wrapped
from purrplex.printing.pdf import document
from purrplex.printing.pen import Pen

PAPERS = {"a4": (595, 842), "letter": (612, 792)}
PER_PAGE = (1, 2, 4, 6)
ANSWERS_PER_PAGE = (6, 12, 20)
MOST_PUZZLES = 1000

MARGIN = 42  # 15 mm, which any printer reaches
GUTTER = 26
MILLIMETRE = 72 / 25.4
TITLE, NOTE, LABEL, FOOTER = 20, 9.5, 10.5, 8  # type sizes
LABEL_ROOM = 17
QUIET = 0.3  # the shade of secondary text

_COLUMNS = {1: 1, 2: 1, 4: 2, 6: 2, 12: 3, 20: 4}  # for each number of boards on a page


class Booklet(NamedTuple):
    pdf: bytes
    pages: int


class Section(NamedTuple):
    """Pages that share a title, a note under it and an arrangement."""

    paper: tuple[int, int]
    title: str
    note: list[str]
    per_page: int
    answered: bool

    @property
    def top(self) -> float:
        return MARGIN + TITLE + 12 + len(self.note) * NOTE * 1.4

    def places(self) -> tuple[list[tuple[float, float]], float]:
        """The top left corner of each board, and the length of a board's side."""
        width, height = self.paper[0] - 2 * MARGIN, self.paper[1] - MARGIN - 2 * FOOTER - self.top
        columns = _COLUMNS[self.per_page]
        rows = self.per_page // columns
        side = min((width - GUTTER * (columns - 1)) / columns, height / rows - LABEL_ROOM - GUTTER / 2)
        # Spare width goes between the boards, up to a point, and then around them.
        gap = min((width - columns * side) / max(columns - 1, 1), 2.5 * GUTTER)
        left = MARGIN + (width - columns * side - (columns - 1) * gap) / 2
        above = min((height / rows - side + LABEL_ROOM) / 2, LABEL_ROOM + GUTTER)
        return [
            (left + column * (side + gap), self.top + row * height / rows + above)
            for row in range(rows)
            for column in range(columns)
        ], side

    def pages(self, puzzles: int) -> int:
        return ceil(puzzles / self.per_page)

    def fitted(self, puzzles: int, choices: Sequence[int], least_side: float) -> "Section":
        """On the fewest pages that leave each board this large, and then with the largest boards."""
        options = (self._replace(per_page=count) for count in choices)
        roomy = [option for option in options if option.places()[1] >= least_side]
        return min(roomy, key=lambda option: option.pages(puzzles), default=self)


def check(count: int, paper: str, per_page: int | None) -> None:
    """Refuses a booklet that cannot be made, before any puzzle is."""
    if not 1 <= count <= MOST_PUZZLES:
        raise Refusal("print.refused.count", most=MOST_PUZZLES)
    if paper not in PAPERS:
        raise Refusal("print.refused.paper", known=list(PAPERS))
    if per_page is not None and per_page not in PER_PAGE:
        raise Refusal("print.refused.per-page", known=PER_PAGE)


def file_name(puzzle: Puzzle) -> str:
    size, name = len(puzzle["rows"]), games.variant_of(puzzle).key
    return f"purrplex-{name}-{size}x{size}-{puzzle['tier']}.pdf"


def booklet(puzzles: Sequence[Puzzle], paper: str, per_page: int | None, language: str) -> Job[Booklet]:
    """The puzzles are of one kind. Without `per_page`, as many go on a page as are roomy."""
    variant, size, tier = games.variant_of(puzzles[0]), len(puzzles[0]["rows"]), puzzles[0]["tier"]
    drawing = variant.drawing()
    width, height = sheet = PAPERS[paper]
    name = Message(f"game.{variant.key}").words(language)
    grade = Message("print.grade", size=size, tier=Message(f"tier.{tier}")).words(language)
    title = f"{name} · {grade}"

    def note(kind: str) -> list[str]:
        return wrapped(Message(f"print.{kind}.{variant.key}").words(language), NOTE, width - 2 * MARGIN)

    front = Section(sheet, name, note("rules"), per_page or 1, answered=False)
    if per_page is None:
        front = front.fitted(len(puzzles), PER_PAGE, size * drawing.PUZZLE_CELL * MILLIMETRE)
    back = Section(
        sheet, Message("print.answers").words(language), note("answers"), ANSWERS_PER_PAGE[0], answered=True
    )
    back = back.fitted(len(puzzles), ANSWERS_PER_PAGE, size * drawing.ANSWER_CELL * MILLIMETRE)
    total = front.pages(len(puzzles)) + back.pages(len(puzzles))

    pages: list[list[str]] = []
    for section in (front, back):
        corners, side = section.places()
        for index, puzzle in enumerate(puzzles):
            if index % section.per_page == 0:
                pages.append([])
                pen = Pen(pages[-1], 0, height)
                folio = Message("print.page", page=len(pages), pages=total).words(language)
                _furnish(pen, section, title if section.answered else grade, folio)
            x, y = corners[index % section.per_page]
            label = Message("print.puzzle", number=index + 1).words(language)
            pen.write(label, x, y - LABEL, LABEL * (0.85 if section.answered else 1), bold=True)
            drawing.draw(pen.at(x, y, side / size), puzzle, answered=section.answered)
            yield None
    return Booklet(document(pages, sheet, f"Purrplex · {title}", language), total)


def _furnish(pen: Pen, section: Section, subtitle: str, folio: str) -> None:
    width, height = section.paper
    right, middle = width - MARGIN, MARGIN + TITLE / 3
    pen.write(section.title, MARGIN, middle, TITLE, bold=True)
    pen.write(subtitle, right, middle + 3, LABEL + 1, align="right")
    pen.stroke([[(MARGIN, MARGIN + TITLE + 2), (right, MARGIN + TITLE + 2)]], 0.8)
    for number, line in enumerate(section.note):
        pen.write(line, MARGIN, MARGIN + TITLE + 14 + number * NOTE * 1.4, NOTE)
    pen.write("Purrplex", MARGIN, height - MARGIN, FOOTER, bold=True, shade=QUIET)
    pen.write(folio, right, height - MARGIN, FOOTER, align="right", shade=QUIET)
