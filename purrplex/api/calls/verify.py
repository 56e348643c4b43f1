"""Puts a puzzle through the whole gate from its board alone, and names the `rules` that it needs."""

from purrplex.making.gate import admit
from purrplex.model.jobs import Job
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[dict[str, object]]:
    claims = {
        name: args.get(name, kind) for name, kind in (("tier", str), ("score", int), ("fingerprint", str))
    }
    if args.has("size"):
        claims["size"] = args.get("size", int)
    _, grade = yield from admit(args.game(), args.draft(), claims)
    return {"rules": grade.rules}
