"""What the shell needs to draw a board that is not yet proved."""

from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> dict[str, object]:
    return args.game().dressing(args.board())
