import pytest
from hypothesis import given, settings

from purrplex.cats.grid import cells_of, mask_of
from purrplex.cats.making.checks import brute_force
from purrplex.cats.solving.logic import Trace, hits, refute, solve
from purrplex.cats.solving.rating import grade
from purrplex.model.jobs import finish
from tests.cats.boards import STRIPES, board, board_of, layouts, pauses, puzzle, puzzles, squares
from tests.cats.reference import Reference


def check_records(deductions, decided):
    """Each cell is decided once, and `needs` names exactly those who decided the premise."""
    effects = []
    for deduction in deductions:
        hit = deduction.hit
        effect = hit.cleared | hit.placed
        assert effect and not effect & decided and effect & deduction.before.open == effect
        assert not hit.premise & ~decided
        assert deduction.needs == tuple(n for n, earlier in enumerate(effects) if earlier & hit.premise)
        assert all(deductions[need].round < deduction.round for need in deduction.needs)
        effects.append(effect)
        decided |= effect
    return decided


@settings(max_examples=40)
@given(puzzles())
def test_a_solve_records_who_decided_each_cell(made):
    read = board_of(made)
    trace = finish(solve(read, read.start()))
    assert len(trace) == len(trace.deductions) and list(trace) == trace.deductions
    assert check_records(trace, read.starters) == read.grid.everything
    for deduction in trace:
        before, round_hits = trace.rounds[deduction.round]
        assert before == deduction.before
        assert deduction.hit[:6] in [hit[:6] for hit in round_hits]


def needing_trials():
    for size, seed in [(5, 0), (5, 1), (6, 0), (6, 1), (6, 2), (7, 0), (7, 1)]:
        read = board_of(made := puzzle(size, "expert", seed))
        position = finish(solve(read, read.start(), 3)).position
        if position.open:
            yield made, read, position


@pytest.mark.parametrize("cap", [0, 2, 3])
def test_a_refutation_holds_just_what_empties_its_unit(cap):
    count = 0
    for made, read, position in needing_trials():
        reference = Reference(made["rows"])
        for cell in cells_of(position.open):
            proof = finish(refute(read, position, cell, cap))
            trial = (position.open ^ 1 << cell, position.cats | 1 << cell)
            assert (proof is not None) == reference.fails(*(squares(mask, read.size) for mask in trial), cap)
            if proof:
                count += 1
                deductions, unit = proof.deductions, read.units[proof.unit]
                decided = check_records(deductions, read.grid.everything ^ trial[0])
                cats = trial[1] | sum(each.hit.placed for each in deductions)
                assert not unit & ~decided and not unit & cats
                assert not any(read.attacks[cat] & cats for cat in cells_of(cats))
                needed = {need for each in deductions for need in each.needs}
                assert all(n in needed or each.hit.cleared & unit for n, each in enumerate(deductions))
    assert count > 20


def test_trials_that_share_their_findings_refute_the_same_cells_as_lone_ones():
    for size in (8, 9, 10, 11):
        for seed in range(3):
            read = board_of(puzzle(size, "expert", seed))
            position = finish(solve(read, read.start(), 3)).position
            alone = [cell for cell in cells_of(position.open) if finish(refute(read, position, cell))]
            assert [hit.cleared for hit in finish(hits(read, position))] == [1 << cell for cell in alone]


def test_of_the_units_that_a_trial_empties_the_one_with_the_shortest_proof_is_given():
    read = board("AABB AABB CCCC DDDD")
    position = read.position(0, crosses=mask_of([2, 3, 4, 7, 9, 10, 11]))
    proof = finish(refute(read, position, 1))
    assert len(proof.deductions) == 1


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
    assert pauses(refute(read, position, cells_of(refuted[0].cleared)[0])) > 1
    read = board_of(puzzle(9, "hard"))
    assert pauses(solve(read, read.start())) == sum(map(bool, finish(solve(read, read.start())).ranks))


def test_a_cat_that_a_harmless_trial_forces_needs_no_trial_of_its_own():
    read = board(STRIPES)
    position = finish(solve(read, read.start())).position
    assert position.open.bit_count() == 8
    assert pauses(hits(read, position)) == 2


def test_of_two_forced_cats_that_clash_one_is_placed_and_the_round_goes_on():
    read = board("ABBB BBBB BBBB BBCD")
    trace = Trace(read, read.start())
    trace.play(finish(hits(read, read.start())))
    assert cells_of(trace.position.cats) == [0, 15]
