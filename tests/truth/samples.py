"""Boards for the truth grid's tests, and a reading of the rules that is too plain to be wrong."""

from functools import cache
from itertools import product

from hypothesis import strategies as st

from purrplex import api

TIERS = ("easy", "medium", "hard", "expert")
KINDS = [(size, tier) for size in (4, 5, 6) for tier in TIERS]
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


@cache
def puzzle(size, tier, seed=0):
    return api.call("generate", {"game": "truth", "size": size, "tier": tier, "seed": f"test {seed}"})


def words(rows):
    return " ".join(rows).split()


def rows_of(statements, size):
    return [" ".join(statements[start : start + size]) for start in range(0, size * size, size)]


def ray(size, cell, direction):
    (row, column), (down, across) = divmod(cell, size), STEPS[direction]
    places = [(row + down * far, column + across * far) for far in range(1, size)]
    return [row * size + column for row, column in places if 0 <= row < size and 0 <= column < size]


def agrees(rows, letters, cell):
    """Whether a cell's letter is the truth of its claim."""
    direction, number, kind = words(rows)[cell]
    count = sum(letters[seen] == kind for seen in ray(len(rows), cell, direction))
    return (count == int(number)) == (letters[cell] == "T")


def fillings(rows, letters, statements):
    """Every way to fill the open cells (".") on and before these statements that suits them all."""
    seen = {other for cell in statements for other in [cell, *ray(len(rows), cell, words(rows)[cell][0])]}
    free = [cell for cell in sorted(seen) if letters[cell] == "."]
    for values in product("TF", repeat=len(free)):
        filled = dict(enumerate(letters)) | dict(zip(free, values, strict=True))
        if all(agrees(rows, filled, cell) for cell in statements):
            yield filled


def padded(*top):
    """A 4×4 board with these rows first. The other cells are false, and nobody's claim rests on them."""
    return [*top, *["U3T U3T U3T U3T"] * (3 - len(top)), "D1T D1T D1T D1T"]


@st.composite
def any_rows(draw, sizes=(4, 5)):
    """Random statements, which mostly have no solution or one."""
    size = draw(st.sampled_from(sizes))
    statement = st.tuples(st.sampled_from("UDLR"), st.integers(0, size - 1), st.sampled_from("TF"))
    drawn = draw(st.lists(statement, min_size=size * size, max_size=size * size))
    return rows_of(["".join(map(str, each)) for each in drawn], size)


def planted(random, size):
    """Rows whose claims could all go either way, and one of their solutions: there are mostly several."""
    letters = "".join(random.choices("TF", k=size * size))
    statements = []
    for cell, letter in enumerate(letters):
        direction = random.choice([way for way in STEPS for _ in ray(size, cell, way)])
        seen, kind = ray(size, cell, direction), random.choice("TF")
        actual = sum(letters[other] == kind for other in seen)
        number = random.choice([n for n in range(len(seen) + 1) if (n == actual) == (letter == "T")])
        statements.append(f"{direction}{number}{kind}")
    return rows_of(statements, size), letters
