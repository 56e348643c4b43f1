"""How many of a run's `moves` to keep, to stand on the last position with no mistake."""

from purrplex.reading.arguments import Arguments
from purrplex.teaching.hints import last_sound_cursor


def run(args: Arguments) -> int:
    game = args.game()
    return last_sound_cursor(game, game.opening(args.board()), args.items("moves", list), args.answer())
