"""Proofs that are ready to be told: of one cell, or of a whole solve."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce
from operator import or_
from typing import Any

from purrplex.model.jobs import Job, finish
from purrplex.model.puzzle import Grade, Step
from purrplex.teaching.trace import Deduction, Facts, Proof, link_count, narrowed, needed
from purrplex.teaching.tutor import Tutor


def simplest(
    tutor: Tutor, position: Any, top_rank: int | None = None, allowed: Callable[[Deduction], bool] = bool
) -> Job[list[Deduction]]:
    """The allowed deductions of the first stage that has any."""
    for stage, rules in enumerate(tutor.STAGES):
        if top_rank is not None and tutor.RANKS[rules[0]] > top_rank:
            break
        if found := [*filter(allowed, (yield from tutor.find(position, stage)))]:
            return found
    return []


def hardest(tutor: Tutor, proof: Proof) -> Deduction:
    order = list(tutor.RANKS)
    return max(proof, key=lambda deduction: (deduction.rank, order.index(deduction.rule)))


def in_turn(tutor: Tutor, position: Any, proof: Iterable[Deduction]) -> Iterator[Deduction]:
    """Each deduction with the position that those before it leave."""
    for deduction in proof:
        yield deduction if deduction.before == position else deduction.read_in(position)
        position = tutor.after(position, [deduction])


def trimmed(tutor: Tutor, start: Any, found: Sequence[Deduction], goal: Facts, keep_rank: int = -1) -> Proof:
    """What the goal needs of all that was found."""
    known = tutor.known(start)
    proof = needed(found, goal, known, partial(_with_premise, tutor), keep_rank)
    if any(each.refutation for each in proof):
        retold = [*map(partial(_retold, tutor), proof, in_turn(tutor, start, proof))]
        if retold != proof:
            proof = needed(retold, goal, known, keep_rank=keep_rank)
    told = in_turn(tutor, start, narrowed(proof, goal))
    return [each for each in told if each.effect & ~tutor.known(each.before)]


def _with_premise(tutor: Tutor, deduction: Deduction) -> Deduction:
    """Only a trial has to be played out to learn what it rests on."""
    return tutor.refuted(deduction) if tutor.is_trial(deduction.rule) else deduction


def _retold(tutor: Tutor, as_found: Deduction, as_told: Deduction) -> Deduction:
    """The trials of a round are found together. Told in turn, one could run into what another ruled out."""
    if as_found.refutation and tutor.known(as_told.before) & ~tutor.known(as_found.before):
        return tutor.refuted(as_told._replace(refutation=None))
    return as_found


def proof_of(
    tutor: Tutor, start: Any, cell: int, next_round: Callable[[Any], Job[list[Deduction]]]
) -> Job[Proof]:
    """Plays rounds until a cell is decided, and keeps what that needed. Nothing if they run out first."""
    goal, position, found = tutor.decided(cell), start, []
    while not goal & tutor.known(position):
        more = yield from next_round(position)
        if not more:
            return []
        found += more
        position = tutor.after(position, more)
        yield None
    return [*map(tutor.refuted, trimmed(tutor, start, _with_fewest_trials(tutor, found, goal), goal))]


def whole_solve(tutor: Tutor, grade: Grade) -> Proof:
    """What it takes to decide all the cells that the logic engine did."""
    goal = reduce(or_, map(tutor.decided, range(tutor.size**2)))
    steps = tutor.spelled_out(_with_fewest_trials(tutor, tutor.trace(grade), goal))
    # The plainest steps are never traded for a harder one that happened to come first.
    return trimmed(tutor, steps[0].before, steps, goal, keep_rank=0) if steps else []


def _with_fewest_trials(tutor: Tutor, trace: Proof, goal: Facts) -> Proof:
    """The engine takes a round's trials all at once and then leans on them all, where one or two would do.

    So each is left out in turn, the longest first, and stays out if the other rules make up for it: the quick
    ones looked for anew, the slow ones as the engine found them.
    """
    first = next((number for number, each in enumerate(trace) if tutor.is_trial(each.rule)), None)
    if first is None:
        return trace
    start, rest = trace[first].before, trace[first:]
    goal &= tutor.known(tutor.after(start, rest))
    proof = needed(rest, goal, tutor.known(start), partial(_with_premise, tutor), keep_rank=0)
    trials = [each for each in proof if tutor.is_trial(each.rule)]
    patterns = [each for each in rest if each.rank > tutor.QUICK_RANK and not tutor.is_trial(each.rule)]

    # Where the engine has been, it is known what the quick rules find.
    rounds: dict[Any, Proof] = {each.before: [] for each in rest}
    for each in rest:
        if each.rank <= tutor.QUICK_RANK:
            rounds[each.before].append(each)

    def quick_round(position: Any) -> Proof:
        if position not in rounds:
            rounds[position] = finish(simplest(tutor, position, tutor.QUICK_RANK))
        return rounds[position]

    def solve_with(allowed: Proof, enough: Facts) -> Proof | None:
        made, position = [], start
        while (goal & ~(known := tutor.known(position))) and (enough & ~known):
            found = quick_round(position) or _due(patterns, known) or _due(allowed, known)
            if not found:
                return None
            made += found
            position = tutor.after(position, found)
        return made

    fewest = trials
    for spare in sorted(trials, key=link_count, reverse=True):
        others = [each for each in fewest if each is not spare]
        # Once what it showed is known anyway, the solve goes on as it did with it.
        if solve_with(others, spare.effect) is not None:
            fewest = others
    shorter = solve_with(fewest, goal) if len(fewest) < len(trials) else None
    return trace[:first] + (shorter or proof)


def _due(deductions: Proof, known: Facts) -> Proof:
    return [each for each in deductions if each.effect & ~known and not each.premise & ~known]


def steps_of(tutor: Tutor, proof: Proof) -> list[Step]:
    steps: list[Step] = []
    news: list[Facts] = []
    for deduction, frame in zip(proof, tutor.tell(proof), strict=True):
        needs = [number for number, facts in enumerate(news) if facts & deduction.premise]
        steps.append({**frame, "rule": deduction.rule, "rank": deduction.rank, "needs": needs})
        news.append(deduction.effect & ~tutor.known(deduction.before))
    return steps


def explain(kind: type[Tutor], board: object, grade: Grade) -> list[Step]:
    tutor = kind(board)
    return steps_of(tutor, whole_solve(tutor, grade))
