from hypothesis import given
from hypothesis import strategies as st

from purrplex.teaching.trace import Deduction, narrowed, needed, shortest_refutation

A, B, C, D, E = (1 << bit for bit in range(5))


def step(name, premise, effect, rank=1):
    return Deduction(name, rank, premise, effect, None)


def names(proof):
    return "".join(each.rule for each in proof)


def shown(proof, known):
    """All that a proof shows, or None if a premise is missing."""
    for each in proof:
        if each.premise & ~known:
            return None
        known |= each.effect
    return known


@st.composite
def solves(draw):
    facts = st.sets(st.integers(0, 11), max_size=3).map(lambda some: sum(1 << bit for bit in some))
    start = known = draw(facts)
    proof = []
    for number in range(draw(st.integers(0, 12))):
        proof.append(step(str(number), draw(facts) & known, draw(facts)))
        known |= proof[-1].effect
    return start, proof, draw(facts) & known


@given(solves())
def test_what_is_kept_proves_the_goal_even_narrowed_and_none_of_it_can_go(solve):
    start, found, goal = solve
    proof = needed(found, goal, start)
    assert not goal & ~shown(narrowed(proof, goal), start)
    for left_out in range(len(proof)):
        rest = shown(proof[:left_out] + proof[left_out + 1 :], start)
        assert rest is None or goal & ~rest


def test_a_plain_step_that_is_kept_anyway_stands_in_for_a_harder_one():
    found = [step("h", 0, A, rank=4), step("p", 0, A, rank=0), step("g", A, B)]
    assert names(needed(found, B, 0)) == "hg"
    assert names(needed(found, B, 0, keep_rank=0)) == "pg"


def test_only_the_trials_that_stay_are_worked_out_and_their_premises_count():
    asked = []

    def refuted(deduction):
        asked.append(deduction.rule)
        return deduction._replace(premise=A) if deduction.rule == "t" else deduction

    assert names(needed([step("a", 0, A), step("s", 0, B), step("t", 0, C)], C, 0, refuted)) == "at"
    assert asked == ["t", "a"]


def test_a_refutation_takes_the_nearest_end_and_says_what_it_rests_on():
    links = [step("s", 0, A), step("x", A, B), step("y", B, C), step("z", A | E, D)]
    refutation = shortest_refutation(links, [(7, C), (9, D)], known=E)
    assert (names(refutation.links), refutation.broken, refutation.premise) == ("sz", 9, E)
