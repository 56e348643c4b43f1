"""Each hit, with its evidence and premise, against the rules as the manual words them."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from purrplex.cats.board import Position
from purrplex.cats.grid import cells_of, mask_of
from purrplex.cats.solving.logic import hits, solve
from purrplex.cats.solving.rules import RULES, direct_hits
from purrplex.model.jobs import finish
from tests.cats.boards import answer_of, board, board_of, puzzle, puzzles, squares
from tests.cats.reference import Reference, found


def as_sets(hit, size):
    return found(*hit[:4], *(squares(mask, size) for mask in hit[4:]))


def part_solved(made, random):
    """A correct position, whose cats have not cleared anything yet."""
    read, answer = board_of(made), answer_of(made)
    share = random.random() / 2
    decided = read.starters | mask_of(cell for cell in range(read.size**2) if random.random() < share)
    return Position(read.grid.everything ^ decided, decided & answer)


def test_every_round_has_exactly_the_hits_of_the_lowest_rank():
    seen = set()
    kinds = [(5, "expert", 2), (6, "expert", 2), (7, "easy", 2), (8, "hard", 8), (10, "hard", 12)]
    for made in [puzzle(size, tier, seed) for size, tier, count in kinds for seed in range(count)]:
        read, reference = board_of(made), Reference(made["rows"])
        for position, round_hits in finish(solve(read, read.start())).rounds:
            wanted = reference.hits(*(squares(mask, read.size) for mask in position))
            assert len(round_hits) == len(wanted)
            assert {as_sets(hit, read.size) for hit in round_hits} == wanted
            seen |= {(hit.rule, hit.rank, len(hit.within)) for hit in round_hits}
    assert {(rule, rank) for rule, rank, hosts in seen if hosts < 3} == set(RULES.items())
    assert len(RULES) == 13
    assert {(rule, rank, hosts) for rule, rank, hosts in seen if hosts >= 3} == {
        (rule, 3, hosts) for rule in ("regions-in-lines", "lines-in-regions") for hosts in (3, 4)
    }


@settings(max_examples=60)
@given(puzzles(largest=8), st.integers(0, 99), st.integers(0, 3))
def test_hits_from_any_position_keep_to_the_cap(made, seed, cap):
    read, reference = board_of(made), Reference(made["rows"])
    trace = finish(solve(read, part_solved(made, Random(seed)), cap))
    for position in [*(before for before, _ in trace.rounds), trace.position]:
        wanted = reference.hits(*(squares(mask, read.size) for mask in position), cap)
        assert {as_sets(hit, read.size) for hit in finish(hits(read, position, cap))} == wanted
    assert not wanted


@pytest.mark.parametrize("cap", range(5))
@settings(max_examples=40)
@given(puzzles(largest=11), st.integers(0, 999))
def test_no_deduction_contradicts_the_solution(cap, made, seed):
    read, answer = board_of(made), answer_of(made)
    for start in (read.start(), part_solved(made, Random(seed))):
        trace = finish(solve(read, start, cap))
        for _, round_hits in trace.rounds:
            for hit in round_hits:
                assert hit.rank <= cap and not hit.cleared & answer and not hit.placed & ~answer
        assert cap < 4 or trace.position == (0, answer)


def test_a_last_cell_is_credited_to_its_region_first():
    read = board("ABBB CCCC CCCC DDDD")
    position = read.position(0, crosses=mask_of([1, 2, 3]))
    assert [(hit.rule, cells_of(hit.placed)) for hit in direct_hits(read, position)] == [
        ("last-in-region", [0]),
        ("last-in-row", [0]),
    ]
