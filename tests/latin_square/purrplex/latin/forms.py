"""A board as text, as a share code, on paper and on a terminal."""

from purrplex.latin.rules import CELLS, SIZE, SYMBOLS, parse, rows_of

from purrplex.model.puzzle import Reading
from purrplex.printing.drawing import Label
from purrplex.printing.ruling import rule
from purrplex.reading.links import Format
from purrplex.reading.spelling import Spelling

CODE = Format(
    pack=lambda question: [(digit, len(SYMBOLS)) for digit in parse(question["rows"])],
    unpack=lambda take: {"rows": rows_of([take(len(SYMBOLS)) for _ in CELLS])},
)


class Text(Spelling):
    NAME = "latin"
    SIZES = range(SIZE, SIZE + 1)
    ALPHABET = len(SYMBOLS)
    HAS_BLANKS = True

    def cells(self, text):
        return [*"".join(text.split())]

    def resembles(self, table):
        symbols = {cell for row in table for cell in row}
        return len(table[0]) == SIZE and "." in symbols and symbols <= {*SYMBOLS}

    def is_stranger(self, cells, table):
        return not {*cells} & {*SYMBOLS}

    def board(self, table):
        return Reading(["".join(row) for row in table], [], [])


class Drawing:
    PUZZLE_CELL = 12.0
    ANSWER_CELL = 6.0

    def draw(self, pen, puzzle, *, answered):
        rule(pen, SIZE, [])
        for cell, (text, role) in enumerate(self.labels(puzzle, puzzle["solution"] if answered else None)):
            if role != "blank":
                row, column = divmod(cell, SIZE)
                pen.write(text, column + 0.5, row + 0.5, 0.6, align="centre", bold=role == "clue")

    def labels(self, question, solution):
        shown = zip("".join(question["rows"]), "".join(solution or question["rows"]), strict=True)
        return [
            Label(text, "clue" if clue != "." else "entry" if solution else "blank") for clue, text in shown
        ]
