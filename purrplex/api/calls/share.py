"""A board's share code and its plain text. Neither holds the answer."""

from purrplex import games
from purrplex.reading import links
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> dict[str, str]:
    name, rows, starters = args.game().NAME, args.rows(), args.starters()
    return {
        "code": links.encode(name, rows, starters),
        "text": games.part(name, "text").write(rows, starters),
    }
