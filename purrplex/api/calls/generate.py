"""A proved puzzle. A tier that the size does not serve gives the nearest, with a `note` that says so."""

from os import urandom

from purrplex.making.generating import dressed, generate, nearest_tier, usual_tier
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Request
from purrplex.model.words import Message
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[dict[str, object]]:
    game = args.game()
    size = args.get("size", int, game.DEFAULT_SIZE)
    wanted = args.tier(usual_tier(game, size))
    tier = nearest_tier(game, size, wanted)
    seed = str(args.values["seed"]) if args.has("seed") else urandom(6).hex()
    request = Request(size, tier, seed, args.get("starters", int, 0), frozenset(args.items("avoid", str, [])))
    puzzle, _ = yield from generate(game, request)
    result = {**dressed(game, puzzle), "seed": seed}
    if tier != wanted:
        result["note"] = Message(
            "tier.nearest", size=size, wanted=Message(f"tier.{wanted}"), tier=Message(f"tier.{tier}")
        )
    return result
