"""Makes the puzzle at place `number` of the audit's sample, and gives the outcome of each of its `checks`."""

from purrplex.making.audit import Case, Outcome, outcomes, sampled
from purrplex.making.generating import generate
from purrplex.model.jobs import Job
from purrplex.model.words import Refusal
from purrplex.reading.arguments import Arguments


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
