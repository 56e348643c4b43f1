"""Turns a request into a puzzle: a game's drafts, in seeded order, until one passes the gate."""

from purrplex.making.gate import Rejection, admit
from purrplex.model.game import Game
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Grade, Puzzle, Request
from purrplex.model.streams import Stream
from purrplex.model.tiers import Tier, by_nearness
from purrplex.model.words import Message, Refusal


class OutOfAttempts(Refusal):
    def __init__(self, attempts: int) -> None:
        super().__init__("refused.attempts", attempts=attempts)


def nearest_tier(game: Game, size: int, wanted: Tier) -> Tier:
    if size not in game.SERVED:
        raise Refusal("refused.size", size=size, sizes=sorted(game.SERVED))
    return by_nearness(wanted, game.SERVED[size])[0]


def usual_tier(game: Game, size: int) -> Tier:
    """The tier that goes with a size until the player picks one."""
    larger = size - game.DEFAULT_SIZE
    return nearest_tier(game, size, "easy" if larger < 0 else "medium" if larger < 2 else "hard")


def generate(game: Game, request: Request) -> Job[tuple[Puzzle, Grade]]:
    size, tier = request.size, request.tier
    if nearest_tier(game, size, tier) != tier:
        raise Refusal("refused.tier", size=size, tier=Message(f"tier.{tier}"))
    most = game.max_starters(size, tier)
    if not 0 <= request.starters <= most:
        raise Refusal("refused.starters" if most else "refused.no-starters", most=most)
    stream = Stream(f"{game.NAME}/{game.VERSION}/{size}/{tier}/{request.starters}/{request.seed}")
    for attempt in range(game.ATTEMPTS):
        draft = yield from game.draft(request, stream.fork(f"attempt {attempt}"))
        if draft is not None:
            try:
                return (yield from admit(game, draft, {"size": size, "tier": tier}, request.avoid))
            except Rejection as rejection:
                # Another draft would only hide a fault in a solver.
                if rejection.reason == "solvers-disagree":
                    raise
        yield None
    raise OutOfAttempts(game.ATTEMPTS)


def dressed(game: Game, puzzle: Puzzle) -> dict[str, object]:
    """The puzzle with all that the shell needs to play it."""
    return {**puzzle, **game.dressing(game.parse(puzzle["rows"], puzzle.get("starters", [])))}
