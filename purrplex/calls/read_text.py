"""The boards in a pasted `text`, of whichever game it is in. Share codes and links are texts too."""

from purrplex.arguments import Arguments
from purrplex.jobs import Job
from purrplex.reading import recognise

MOST_BOARDS = 200


def run(args: Arguments) -> Job[dict[str, object]]:
    game, readings = yield from recognise(args.get("text", str), MOST_BOARDS + 1)
    boards = [{"game": game, **reading._asdict()} for reading in readings]
    return {"boards": boards[:MOST_BOARDS], "more": len(boards) > MOST_BOARDS}
