"""Puts a puzzle through the whole gate from its board alone, and names the `rules` that it needs."""

from purrplex.arguments import Arguments
from purrplex.gate import admit
from purrplex.jobs import Job


def run(args: Arguments) -> Job[dict[str, object]]:
    claims = {
        name: args.get(name, kind) for name, kind in (("tier", str), ("score", int), ("fingerprint", str))
    }
    if args.has("size"):
        claims["size"] = args.get("size", int)
    _, grade = yield from admit(args.game(), args.draft(), claims)
    return {"rules": grade.rules}
