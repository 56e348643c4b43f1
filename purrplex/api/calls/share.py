"""A board's share code and its plain text. Neither holds the answer."""

from purrplex import games
from purrplex.reading import links
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> dict[str, str]:
    game, rows, starters = args.game(), args.rows(), args.starters()
    # Colours that follow from the layout need not travel.
    chosen = game.dressing(args.board()) != game.dressing(game.parse(rows, starters))
    return {
        "code": links.encode(game.NAME, rows, starters, args.items("colours", int) if chosen else []),
        "text": games.part(game.NAME, "text").write(rows, starters),
    }
