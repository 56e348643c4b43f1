"""Boards for the tests of the core: fixed ones, generated ones and random ones."""

from functools import cache
from string import ascii_uppercase

from hypothesis import strategies as st

from purrplex.cats.board import parse
from purrplex.cats.game import GAME
from purrplex.cats.grid import cells_of, mask_of
from purrplex.making.generating import generate
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Request

KINDS = [(size, tier) for size, tiers in GAME.classic.generator.served.items() for tier in tiers]

UNIQUE = ["AAAB", "CABB", "CCDB", "CCDD"]
STRIPES = ["AAAA", "BBBB", "CCCC", "DDDD"]  # both of the answers that a 4×4 grid has
IMPOSSIBLE = ["ABCC", "CCCC", "CCCC", "CCCD"]


def board(rows, starters=()):
    return parse(rows.split() if isinstance(rows, str) else rows, list(starters))


def stripes(size):
    return [letter * size for letter in ascii_uppercase[:size]]


@cache
def puzzle(size, tier, seed=0, starters=0):
    return finish(generate(GAME.classic, Request(size, tier, str(seed), starters)))[0]


def board_of(made):
    return parse(made["rows"], made.get("starters", []))


def answer_of(made):
    return mask_of(row * len(made["rows"]) + column for row, column in enumerate(made["solution"]))


def squares(mask, size):
    return frozenset(divmod(cell, size) for cell in cells_of(mask))


def pauses(job):
    """How often a job yields."""
    return sum(1 for _ in job)


@st.composite
def puzzles(draw, largest=9):
    size, tier = draw(st.sampled_from([kind for kind in KINDS if kind[0] <= largest]))
    starters = draw(st.integers(0, min(GAME.classic.starters.most(size, tier), 1)))
    return puzzle(size, tier, draw(st.integers(0, 3)), starters)


@st.composite
def layouts(draw, largest=9):
    """Rows and starters with any number of solutions: a puzzle with some or all cells repainted."""
    rows = draw(puzzles(largest))["rows"]
    size, letters = len(rows), list("".join(rows))
    random = draw(st.randoms(use_true_random=True))
    for cell in random.sample(range(size * size), draw(st.sampled_from([0, 1, 3, size, size * size]))):
        if letters.count(letters[cell]) > 1:
            letters[cell] = random.choice(letters)
    rows = ["".join(letters[start : start + size]) for start in range(0, size * size, size)]
    empty, starters = parse(rows, []), 0
    for _ in range(draw(st.integers(0, 2))):
        if free := cells_of(empty.position(starters).open):
            starters |= 1 << random.choice(free)
    return rows, [list(divmod(cell, size)) for cell in cells_of(starters)]
