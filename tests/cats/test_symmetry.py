"""Nothing that is said about a board changes when it is turned, mirrored or relettered."""

from string import ascii_letters

from hypothesis import given, settings
from hypothesis import strategies as st

from purrplex.cats.fingerprint import fingerprint
from purrplex.cats.solving.rating import grade
from purrplex.cats.solving.solver import search
from purrplex.model.jobs import finish
from tests.cats.boards import STRIPES, UNIQUE, board, layouts, puzzle, puzzles


def moves(size):
    for flip in (False, True):
        for turns in range(4):

            def move(row, column, flip=flip, turns=turns):
                for _ in range(turns):
                    row, column = column, size - 1 - row
                return [column, row] if flip else [row, column]

            yield move


def moved(rows, move, letters=ascii_letters):
    image = [[""] * len(rows) for _ in rows]
    for row, text in enumerate(rows):
        for column, letter in enumerate(text):
            to_row, to_column = move(row, column)
            image[to_row][to_column] = letters[ord(letter) - ord("A")]
    return list(map("".join, image))


def facts(read):
    return finish(search(read)).verdict, fingerprint(read)


@settings(max_examples=40)
@given(puzzles(largest=11), st.permutations(ascii_letters))
def test_a_puzzle_keeps_its_grade_and_its_solution_moves_with_it(made, letters):
    for move in moves(len(made["rows"])):
        image = board(moved(made["rows"], move, letters), [move(*cat) for cat in made.get("starters", [])])
        solution = [column for _, column in sorted(move(*cat) for cat in enumerate(made["solution"]))]
        assert finish(search(image)) == ([solution], True)
        assert finish(grade(image))[:3] == (made["score"], made["tier"], solution)
        assert fingerprint(image) == made["fingerprint"]


@settings(max_examples=40)
@given(layouts(), st.permutations(ascii_letters))
def test_any_layout_keeps_its_verdict_and_fingerprint(layout, letters):
    rows, starters = layout
    for move in moves(len(rows)):
        assert facts(board(moved(rows, move, letters), [move(*cat) for cat in starters])) == facts(
            board(*layout)
        )


def test_fingerprints_differ_just_when_layouts_do():
    made = [puzzle(4, "medium", seed) for seed in range(80)]
    shapes = [min(board(moved(each["rows"], move)).rows() for move in moves(4)) for each in made]
    pairs = {(each["fingerprint"], *shape) for each, shape in zip(made, shapes, strict=True)}
    assert 40 < len(pairs) == len({each["fingerprint"] for each in made}) == len(set(map(tuple, shapes))) < 80


def test_a_fingerprint_is_fixed_and_ignores_starter_cats():
    assert fingerprint(board(UNIQUE)) == "ef8adc450e05ecc5"
    assert fingerprint(board(STRIPES, [[0, 1]])) == fingerprint(board(STRIPES))
