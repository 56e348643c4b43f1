"""The boards in a pasted `text`, of whichever game it is in. Share codes and links are texts too."""

from purrplex.model.jobs import Job
from purrplex.model.words import Refusal
from purrplex.reading import recognise
from purrplex.reading.arguments import Arguments
from purrplex.reading.spelling import Unreadable

MOST_BOARDS = 200


def run(args: Arguments) -> Job[dict[str, object]]:
    try:
        game, readings = yield from recognise(args.get("text", str), MOST_BOARDS + 1)
    except Unreadable as refusal:
        if refusal.line > 1:
            raise
        # In a box, "Line 1" tells nothing.
        raise Refusal(refusal.fault.key, **refusal.fault.params) from refusal
    boards = [{"game": game, **reading._asdict()} for reading in readings]
    return {"boards": boards[:MOST_BOARDS], "more": len(boards) > MOST_BOARDS}
