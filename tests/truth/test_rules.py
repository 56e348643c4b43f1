from itertools import combinations
from random import Random

import pytest

from purrplex.truth.board import cell_set, members, parse
from purrplex.truth.making.checks import brute_force
from purrplex.truth.solving import rules
from purrplex.truth.solving.position import position_of, settled
from tests.truth.samples import fillings, padded, planted, words

FINDERS = (rules.by_seen_cells, rules.by_known_statements, rules.by_comparison, rules.by_trial)


def position(board, letters):
    return position_of(
        board, *(cell_set(at for at, own in enumerate(letters) if own == kind) for kind in "TF")
    )


def marks(hits):
    return {(cell, "T" if hit.value else "F") for hit in hits for cell in members(hit.cells)}


def part_solved(size, count):
    """Random boards, each with part of one solution showing ("." is open)."""
    random = Random(size)
    for _ in range(count):
        rows, letters = planted(random, size)
        share = random.random() * 0.6
        yield rows, parse(rows), "".join(letter if random.random() < share else "." for letter in letters)


def forced_by(rows, letters, statements):
    ways = list(fillings(rows, letters, statements))
    return {
        (cell, value)
        for cell, value in ways[0].items()
        if value != letters[cell] and all(way[cell] == value for way in ways)
    }


@pytest.mark.parametrize(
    ("row", "known", "rule", "found"),
    [
        ("U0F R1T L1T L1T", "....", "no-cells", {(0, "T")}),
        ("U2T R1T L1T L1T", "....", "no-cells", {(0, "F")}),
        ("R1T R3F L1T L1T", "....", "too-short", {(1, "F")}),
        ("R2F U1T U0T U1T", ".FTF", "holds", {(0, "T")}),
        ("R0T U0T R1T L2T", ".T..", "fails", {(0, "F")}),
        ("R3T U1T R1T L1T", ".F..", "fails", {(0, "F")}),
        ("R1T U0T R1T L1F", "TT..", "must-hold", {(2, "F"), (3, "F")}),
        ("R2T U0T U1T D0T", "FTF.", "must-fail", {(3, "F")}),
        ("R0T L1T D1T D1T", "....", "compare", {(0, "F")}),
        ("R1T R1T D1T D1T", "....", "either-way", {(0, "F")}),
        ("R1T L1T U1T D1T", "..F.", "paradox", {(3, "F")}),
    ],
)
def test_each_rule_on_one_row(row, known, rule, found):
    # The cells below point sideways in facing pairs, so they stay open and decide nothing.
    board = parse([row, "R1T L1T R1T L1T", *padded()[2:]])
    start = position(board, known)
    hits = [hit for find in FINDERS[:3] for hit in find(board, start, cell_set(range(4))) if hit.rule == rule]
    assert found <= marks(hits)


def test_every_rule_is_sound_on_part_solved_boards_even_with_several_solutions():
    seen = set()
    for rows, board, letters in [*part_solved(4, 200), *part_solved(5, 120), *part_solved(6, 40)]:
        solutions = ["".join(solution) for solution in brute_force(rows)]
        possible = [
            each for each in solutions if all(a in (".", b) for a, b in zip(letters, each, strict=True))
        ]
        start = position(board, letters)
        for at in (start, settled(board, start)):
            for find in FINDERS:
                hits = find(board, at)
                seen |= {hit.rule for hit in hits}
                assert all(each[cell] == value for cell, value in marks(hits) for each in possible)
    assert seen >= {"holds", "fails", "must-hold", "must-fail", "compare", "either-way", "what-if"}


def test_the_single_statement_rules_find_all_that_one_statement_forces():
    for rows, board, letters in part_solved(5, 60):
        start = position(board, letters)
        found = marks(rules.by_seen_cells(board, start) + rules.by_known_statements(board, start))
        assert found == set().union(*(forced_by(rows, letters, [cell]) for cell in range(25)))


def test_comparison_finds_all_that_two_statements_along_a_line_force():
    """So a puzzle graded hard really cannot be done by comparing."""
    compared = 0
    for rows, board, shown in part_solved(5, 60):
        stalled = settled(board, position(board, shown))
        letters = "".join(".TF"[value] for value in board.cells(*stalled[:2]))
        lines = [
            ("column", cell % 5) if word[0] in "UD" else ("row", cell // 5)
            for cell, word in enumerate(words(rows))
        ]
        for pair in combinations(range(25), 2):
            if lines[pair[0]] == lines[pair[1]]:
                expected = forced_by(rows, letters, pair)
                found = marks(rules.by_comparison(board, stalled, cell_set(pair)))
                assert found <= expected and bool(found) == bool(expected)
                compared += bool(found)
    assert compared > 30
