"""Practice for one rule: a position where it is the next step, and the judging of an answer."""

from functools import reduce
from operator import or_
from typing import Literal, NamedTuple, TypedDict

from purrplex import games
from purrplex.cats.board import CAT, Board, Position, parse
from purrplex.cats.game import answer
from purrplex.cats.grid import Mask, cells_of
from purrplex.cats.solving.chains import trial_of
from purrplex.cats.solving.logic import after
from purrplex.cats.solving.rules import RANKS, RULES, Hit, clearings, direct_hits
from purrplex.cats.teaching.hints import Advice, advise, best, holding
from purrplex.cats.teaching.wording import Narrator
from purrplex.making.generating import OutOfAttempts, generate
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Hint, Puzzle, Request
from purrplex.model.streams import Stream
from purrplex.model.tiers import Tier
from purrplex.model.words import Message, Refusal

ATTEMPTS = 1000
EXAMPLE = "example"  # the seed of a lesson's worked example, which keeps to groups of two
LONGEST_TRIAL = 3  # links, the trial cat included: what a learner can hold in mind

# The sizes and the tier of the puzzles in which a rule is often the only next step.
_SOURCES: dict[str, tuple[tuple[int, ...], Tier]] = {
    **dict.fromkeys(RULES, ((5, 6), "easy")),
    **dict.fromkeys(("region-in-line", "line-in-region", "shared-attack"), ((6, 7), "medium")),
    **dict.fromkeys(("regions-in-lines", "lines-in-regions"), ((7, 8), "hard")),
    "what-if": ((6, 7), "expert"),
}


class Exercise(NamedTuple):
    puzzle: Puzzle
    board: Board
    position: Position
    advice: Advice


class Judgement(TypedDict):
    verdict: Literal["right", "partly", "wrong"]
    text: Message
    strays: list[int]  # chosen cells that the rule says nothing about
    hint: Hint | None  # the use of the rule that the player has found, or is nearest to


def known(rule: str) -> str:
    if rule not in RULES:
        raise Refusal("refused.argument", name="rule")
    return rule


def exercise(rule: str, seed: str) -> Job[Exercise]:
    """A proved puzzle, part solved, in which no other rule is as simple a way forward."""
    sizes, tier = _SOURCES[rule]
    stream = Stream(f"lesson/{rule}/{seed}")
    for attempt in range(ATTEMPTS):
        request = Request(stream.choice(sizes), tier, f"{rule}/{seed}/{attempt}")
        puzzle, _ = yield from generate(games.load("cats"), request)
        board = parse(puzzle["rows"], [])
        if rule.startswith("cat-"):
            cats = holding(answer(board, puzzle["solution"]), CAT)
            found = _lone_cat(board, stream.choice(cells_of(cats)), rule)
        else:
            found = yield from _impasse(board, rule)
        if found and (seed != EXAMPLE or len(found[1].hit.units) <= 2):
            return Exercise(puzzle, board, *found)
    raise OutOfAttempts(ATTEMPTS)


def _lone_cat(board: Board, cell: int, rule: str) -> tuple[Position, Advice] | None:
    position = Position(board.grid.everything ^ 1 << cell, 1 << cell)
    worthwhile = [
        hit for hit in clearings(board, position) if hit.rule == rule and hit.cleared.bit_count() > 2
    ]
    return (position, Advice(worthwhile[0])) if worthwhile else None


def _impasse(board: Board, rule: str) -> Job[tuple[Position, Advice] | None]:
    """Solve while avoiding the rule, up to the point where it cannot be avoided."""
    position = board.position(0)
    # With fewer open cells than this, the answer would be plain without the rule.
    while position.open.bit_count() > board.size + 2:
        found = direct_hits(board, position)
        if others := [hit for hit in found if hit.rule != rule]:
            position = after(board, position, others[:1])
            yield None
        elif found:
            return position, Advice(best(board, position, found))
        else:
            advice = (yield from advise(board, position)) if rule == "what-if" else None
            if advice and advice.trial and len(advice.trial.links) <= LONGEST_TRIAL:
                return position, advice
            break
    return None


def judge(board: Board, position: Position, rule: str, chosen: Mask) -> Job[Judgement]:
    """Any use of the rule is right once all its cells are chosen, and so are several uses at once."""
    uses = yield from _uses(board, position, rule, chosen)
    narrator = Narrator(board)
    if strays := cells_of(chosen & ~reduce(or_, (_effect(use.hit) for use in uses), 0)):
        kind = "trial" if rule == "what-if" else "cat" if rule.startswith("last-") else "cross"
        text = Message(f"lesson.wrong.{kind}", place=narrator.place(strays[0]))
        return Judgement(verdict="wrong", text=text, strays=strays, hint=None)
    begun = [use for use in uses if _effect(use.hit) & chosen]
    nearest = min(
        begun, key=lambda use: ((_effect(use.hit) & ~chosen).bit_count(), -_effect(use.hit).bit_count())
    )
    missing = (_effect(nearest.hit) & ~chosen).bit_count()
    return Judgement(
        verdict="partly" if missing else "right",
        text=Message("lesson.partly", count=missing) if missing else Message("lesson.right"),
        strays=[],
        hint=nearest.hint(narrator),
    )


def _uses(board: Board, position: Position, rule: str, chosen: Mask) -> Job[list[Advice]]:
    if rule != "what-if":
        return [Advice(hit) for rank in RANKS for hit in rank(board, position) if hit.rule == rule]
    uses = []
    for cell in cells_of(chosen & position.open):
        if trial := (yield from trial_of(board, position, cell)):
            uses.append(Advice(trial.hit(board), trial))
    return uses


def _effect(hit: Hit) -> Mask:
    return hit.placed | hit.cleared
