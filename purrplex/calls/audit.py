"""Makes the puzzle at place `number` of the audit's sample, and gives the outcome of each of its `checks`."""

from purrplex.arguments import Arguments
from purrplex.audit import Case, Outcome, outcomes, sampled
from purrplex.jobs import Job
from purrplex.making import generate
from purrplex.words import Refusal


def run(args: Arguments) -> Job[dict[str, object]]:
    game, request = sampled(args.get("number", int))
    size, tier, seed, starters, _ = request
    report: dict[str, object] = {
        "game": game.NAME,
        "size": size,
        "tier": tier,
        "starters": starters,
        "seed": seed,
    }
    try:
        puzzle, _ = yield from generate(game, request)
    except Refusal as refusal:
        return report | {"checks": {"generation": False}, "error": refusal.message}
    checks: dict[str, Outcome] = {"generation": True}
    for name, outcome in outcomes(Case(game, request, puzzle)):
        checks[name] = outcome
        yield None
    return report | {"fingerprint": puzzle["fingerprint"], "checks": checks}
