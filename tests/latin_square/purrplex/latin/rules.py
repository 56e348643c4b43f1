"""A board is a tuple of 16 digits in reading order, with 0 in an empty cell."""

from functools import cache
from itertools import permutations

from purrplex.model.puzzle import Draft, Grade, Search
from purrplex.model.symmetry import fingerprint_of, renamed, symmetries
from purrplex.model.words import Refusal
from purrplex.teaching.trace import Deduction

SIZE = 4
SYMBOLS = ".1234"
DIGITS = (1, 2, 3, 4)
CELLS = range(SIZE * SIZE)
ROWS = [[*CELLS[row * SIZE : (row + 1) * SIZE]] for row in range(SIZE)]
COLUMNS = [[*CELLS[column::SIZE]] for column in range(SIZE)]
PEERS = [sorted({*ROWS[cell // SIZE], *COLUMNS[cell % SIZE]} - {cell}) for cell in CELLS]


def parse(rows):
    if [*map(len, rows)] != [SIZE] * SIZE or "".join(rows).strip(SYMBOLS):
        raise Refusal("latin.fault")
    return tuple(map(SYMBOLS.index, "".join(rows)))


def rows_of(board):
    return ["".join(SYMBOLS[board[cell]] for cell in row) for row in ROWS]


def entered(board, cell, digit):
    return (*board[:cell], digit, *board[cell + 1 :])


def options(board, cell):
    seen = {board[peer] for peer in PEERS[cell]}
    return [digit for digit in DIGITS if digit not in seen]


def search(board, observe=None):
    """Backtracking, cell by cell."""
    tell, solutions = observe or (lambda turn, cells: None), []

    def fill(cells):
        if 0 not in cells:
            tell("solved", list(cells))
            solutions.append(rows_of(cells))
            return
        cell = cells.index(0)
        for digit in options(cells, cell):
            tell("assume", list(entered(cells, cell, digit)))
            fill(entered(cells, cell, digit))
            if len(solutions) == 2:
                return
            tell("retreat", list(cells))

    if all(digit in options(board, cell) for cell, digit in enumerate(board) if digit):
        fill(board)
    yield
    return Search(solutions, finished=True)


@cache
def all_squares():
    squares = [()]
    for _ in range(SIZE):
        squares = [
            above + row
            for above in squares
            for row in permutations(DIGITS)
            if all(digit not in above[column::SIZE] for column, digit in enumerate(row))
        ]
    return squares


def confirm(board):
    """The second solver sifts all 576 squares."""
    squares = all_squares()
    for cell, clue in enumerate(board):
        squares = [square for square in squares if square[cell] == clue] if clue else squares
    yield
    return [rows_of(square) for square in squares[:2]]


def singles(board):
    """The one rule, for as long as it applies. A fact is that a cell is filled: bit 5 for cell 5."""
    while cell_digits := next(
        ((cell, fit) for cell in CELLS if not board[cell] and len(fit := options(board, cell)) == 1), None
    ):
        cell, [digit] = cell_digits
        premise = sum(1 << peer for peer in PEERS[cell] if board[peer])
        yield Deduction("single", 0, premise, effect=1 << cell, hit=(cell, digit), before=board)
        board = entered(board, cell, digit)


def grade(board):
    steps = [*singles(board)]
    for step in steps:
        board = entered(board, *step.hit)
    yield
    tier, solution = (None, None) if 0 in board else ("easy", rows_of(board))
    return Grade(len(steps), tier, solution, ("single",), steps)


def fingerprint(board):
    # The 0 in front keeps an empty cell empty when the digits are renamed.
    return fingerprint_of(renamed(bytes([0, *(board[cell] for cell in turn)])) for turn in symmetries(SIZE))


def draft(request, stream):
    """Seven clues at random. The gate turns down those that the rule cannot finish."""
    square, clues = stream.choice(all_squares()), stream.shuffled(CELLS)[:7]
    yield
    return Draft(rows_of([square[cell] if cell in clues else 0 for cell in CELLS]), [], rows_of(square))
