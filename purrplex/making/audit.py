"""The audit: a fixed sample of requests, and named checks on the puzzles that they give."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple, TypeAlias

from purrplex import games
from purrplex.making.gate import admit
from purrplex.making.generating import generate
from purrplex.making.head_start import head_start
from purrplex.model.game import Game
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Draft, Puzzle, Request
from purrplex.model.streams import Stream
from purrplex.model.words import Refusal

LEAST_SHARE = 24  # of each round of the sample, so that a game with few sizes is not drowned out

Outcome: TypeAlias = bool | None  # None where a check does not apply


class Case(NamedTuple):
    game: Game
    request: Request
    puzzle: Puzzle

    def board(self) -> Any:
        return self.game.parse(self.puzzle["rows"], self.puzzle.get("starters", []))

    def draft(self) -> Draft:
        return Draft(self.puzzle["rows"], self.puzzle.get("starters", []), self.puzzle["solution"])


def sampled(number: int) -> tuple[Game, Request]:
    """The request at this place in the sample, which goes round every game, size, tier and starter count."""
    name, request = _round()[number % len(_round())]
    return games.load(name), request._replace(seed=f"audit-{number}")


def outcomes(case: Case) -> Iterator[tuple[str, Outcome]]:
    own = games.part(case.game.NAME, "making.checks").CHECKS
    checks = {name: partial(check, case) for name, check in CHECKS.items()}
    checks |= {name: partial(check, case.puzzle) for name, check in own.items()}
    for name, check in checks.items():
        try:
            yield name, check()
        except Refusal:
            yield name, False


@cache
def _round() -> list[tuple[str, Request]]:
    requests: list[tuple[str, Request]] = []
    for game in map(games.load, games.NAMES):
        kinds = [
            (game.NAME, Request(size, tier, "", starters))
            for size, tiers in game.SERVED.items()
            for tier in tiers
            for starters in range(min(game.max_starters(size, tier), 1) + 1)
        ]
        requests += kinds * max(LEAST_SHARE // len(kinds), 1)
    return Stream("audit").shuffled(requests)


def _exact_count(case: Case) -> Outcome:
    search = finish(case.game.search(case.board()))
    return search.finished and search.solutions == [case.puzzle["solution"]]


def _naive_count(case: Case) -> Outcome:
    return finish(case.game.confirm(case.board())) == [case.puzzle["solution"]]


def _connected_regions(case: Case) -> Outcome:
    return case.game.is_connected(case.board())


def _tier(case: Case) -> Outcome:
    grade = finish(case.game.grade(case.board()))
    return case.request.tier == case.puzzle["tier"] == grade.tier and case.puzzle["score"] == grade.score


def _fingerprint(case: Case) -> Outcome:
    return case.game.fingerprint(case.board()) == case.puzzle["fingerprint"]


def _head_start(case: Case) -> Outcome:
    """The puzzle has the starters asked for, and one more would be a cat of the same single solution."""
    game, request, _ = case
    if not any(game.max_starters(request.size, tier) for tier in game.SERVED[request.size]):
        return None
    draft = case.draft()
    if len(draft.starters) != request.starters:
        return False
    helped = case.puzzle if draft.starters else finish(head_start(game, draft))
    if helped is None or helped["rows"] != draft.rows or len(helped.get("starters", [])) != 1:
        return False
    [(row, column)] = helped["starters"]
    given = game.answer(case.board(), draft.solution)[row * request.size + column]
    return game.worth_revealing(given) and helped["solution"] == draft.solution


def _gate(case: Case) -> Outcome:
    admitted, _ = finish(admit(case.game, case.draft(), {**case.puzzle, "size": case.request.size}))
    return admitted == case.puzzle


def _determinism(case: Case) -> Outcome:
    again, _ = finish(generate(case.game, case.request))
    return again == case.puzzle


CHECKS: dict[str, Callable[[Case], Outcome]] = {
    "exact count": _exact_count,
    "naive count": _naive_count,
    "connected regions": _connected_regions,
    "tier": _tier,
    "fingerprint": _fingerprint,
    "head start": _head_start,
    "gate": _gate,
    "determinism": _determinism,
}
