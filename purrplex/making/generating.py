"""Turns a request into a puzzle: a generator's drafts, in seeded order, until one passes the gate."""

from purrplex.making.gate import Rejection, admit
from purrplex.model.game import Generator, Variant, required
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Dressed, Grade, Puzzle, Request
from purrplex.model.streams import Stream
from purrplex.model.tiers import Tier, by_nearness
from purrplex.model.words import Message, Refusal


class OutOfAttempts(Refusal):
    def __init__(self, attempts: int) -> None:
        super().__init__("refused.attempts", attempts=attempts)


def generator_of(variant: Variant) -> Generator:
    return required(variant.generator, "generator")


def nearest_tier(variant: Variant, size: int, wanted: Tier) -> Tier:
    served = generator_of(variant).served
    if size not in served:
        raise Refusal("refused.size", size=size, sizes=sorted(served))
    return by_nearness(wanted, served[size])[0]


def usual_tier(variant: Variant, size: int) -> Tier:
    """The tier that goes with a size until the player picks one."""
    larger = size - generator_of(variant).default_size
    return nearest_tier(variant, size, "easy" if larger < 0 else "medium" if larger < 2 else "hard")


def most_starters(variant: Variant, size: int, tier: Tier) -> int:
    return variant.starters.most(size, tier) if variant.starters else 0


def generate(variant: Variant, request: Request) -> Job[tuple[Puzzle, Grade]]:
    generator, size, tier = generator_of(variant), request.size, request.tier
    _check(variant, request)
    # Wishing for "none" gives what a request gave before the game offered that wish.
    wishes = (f"{name}={wish}" for name, wish in sorted(request.wishes.items()) if wish != "none")
    version = generator.seeded_as or generator.version
    seed = (variant.key, version, size, tier, request.starters, *wishes, request.seed)
    stream = Stream("/".join(map(str, seed)))
    for attempt in range(generator.attempts):
        draft = yield from generator.draft(request, stream.fork(f"attempt {attempt}"))
        if draft is not None:
            try:
                return (yield from admit(variant, draft, {"size": size, "tier": tier}, request.avoid))
            except Rejection as rejection:
                # Another draft would only hide a fault in a solver.
                if rejection.reason == "solvers-disagree":
                    raise
        yield None
    raise OutOfAttempts(generator.attempts)


def dressed(variant: Variant, puzzle: Puzzle) -> Dressed:
    return {**puzzle, **variant.dressing(variant.board(puzzle))}


def _check(variant: Variant, request: Request) -> None:
    size, tier = request.size, request.tier
    if nearest_tier(variant, size, tier) != tier:
        raise Refusal("refused.tier", size=size, tier=Message(f"tier.{tier}"))
    if request.starters:
        most = required(variant.starters, "starters").most(size, tier)
        if not 0 < request.starters <= most:
            raise Refusal("refused.starters" if most else "refused.no-starters", most=most)
    for name, wish in request.wishes.items():
        if wish not in (known := required(generator_of(variant).wishes.get(name), name)()):
            raise Refusal("refused.choice", name=name, value=wish[:40], known=[*known])
    if size < (least := generator_of(variant).least_size(request.wishes)):
        raise Refusal("refused.room", least=least)
