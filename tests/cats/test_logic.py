from hypothesis import given, settings

from purrplex.cats.grid import cells_of, mask_of
from purrplex.cats.making.checks import brute_force
from purrplex.cats.solving.logic import Solve, hits, solve, trial_hit
from purrplex.cats.solving.rating import grade
from purrplex.cats.teaching.deductions import deduction_of, with_refutation
from purrplex.model.jobs import finish
from tests.cats.boards import STRIPES, board, board_of, layouts, pauses, puzzle, puzzles, squares
from tests.cats.reference import Reference


def refute(read, position, cell):
    trial = with_refutation(read, deduction_of(read, trial_hit(cell), position))
    return trial and trial.refutation


@settings(max_examples=40)
@given(puzzles())
def test_a_solve_decides_each_cell_once_and_from_earlier_rounds(made):
    read = board_of(made)
    decided = read.starters
    for hit, effect, before, _ in finish(solve(read, read.start())).used:
        assert effect and not effect & decided and not effect & ~(hit.cleared | hit.placed)
        assert not hit.premise & before.open and not effect & ~before.open
        decided |= effect
    assert decided == read.grid.everything


def needing_trials():
    for size, seed in [(5, 0), (5, 1), (6, 0), (6, 1), (6, 2), (7, 0), (7, 1)]:
        read = board_of(made := puzzle(size, "expert", seed))
        position = finish(solve(read, read.start(), 3)).position
        if position.open:
            yield made, read, position


def test_a_refutation_empties_its_unit_from_its_premise_alone():
    count = 0
    for made, read, position in needing_trials():
        reference = Reference(made["rows"])
        for cell in cells_of(position.open):
            proof = refute(read, position, cell)
            trial = (position.open ^ 1 << cell, position.cats | 1 << cell)
            assert (proof is not None) == reference.fails(*(squares(mask, read.size) for mask in trial), 3)
            if proof:
                count += 1
                decided, cats = proof.premise, position.cats
                assert not decided & position.open
                for link in proof.links:
                    assert not link.premise & ~decided
                    decided, cats = decided | link.effect, cats | link.hit.placed
                unit = read.units[proof.broken]
                assert not unit & ~decided and not unit & cats
                assert not any(read.attacks[cat] & cats for cat in cells_of(cats))
    assert count > 20


def test_trials_that_share_their_findings_refute_the_same_cells_as_lone_ones():
    for size in (8, 9, 10, 11):
        for seed in range(3):
            read = board_of(puzzle(size, "expert", seed))
            position = finish(solve(read, read.start(), 3)).position
            alone = [cell for cell in cells_of(position.open) if refute(read, position, cell)]
            assert [hit.cleared for hit in finish(hits(read, position))] == [1 << cell for cell in alone]


def test_of_the_units_that_a_trial_empties_the_one_with_the_shortest_proof_is_given():
    read = board("AABB AABB CCCC DDDD")
    position = read.position(0, crosses=mask_of([2, 3, 4, 7, 9, 10, 11]))
    assert len(refute(read, position, 1).links) == 1


@settings(max_examples=60)
@given(layouts(largest=7))
def test_on_any_layout_the_engine_ends_and_keeps_every_solution(layout):
    read, truth = board(*layout), brute_force(*layout)
    position = finish(solve(read, read.start())).position
    for solution in truth:
        cats = mask_of(row * read.size + column for row, column in enumerate(solution))
        assert not cats & ~(position.open | position.cats) and not position.cats & ~cats
    assert finish(grade(read)).solution in ([None, *truth] if len(truth) == 1 else [None])


def test_long_work_pauses():
    _, read, position = next(needing_trials())
    refuted = finish(hits(read, position))
    assert len(refuted) < pauses(hits(read, position)) <= position.open.bit_count()
    read = board_of(puzzle(9, "hard"))
    assert pauses(solve(read, read.start())) == sum(map(bool, finish(solve(read, read.start())).ranks))


def test_a_cat_that_a_harmless_trial_forces_needs_no_trial_of_its_own():
    read = board(STRIPES)
    position = finish(solve(read, read.start())).position
    assert position.open.bit_count() == 8
    assert pauses(hits(read, position)) == 2


def test_of_two_forced_cats_that_clash_one_is_placed_and_the_round_goes_on():
    read = board("ABBB BBBB BBBB BBCD")
    trace = Solve(read, read.start())
    trace.play(finish(hits(read, read.start())))
    assert cells_of(trace.position.cats) == [0, 15]
