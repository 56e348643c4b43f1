"""The boards in a pasted `text`, of whichever game it is in. Share codes and links are texts too.

`faults` names each board that could not be read, and `remarks` tells what else was passed over.
"""

from purrplex.model.jobs import Job
from purrplex.model.words import Refusal
from purrplex.reading import findings, lines_in, recognise
from purrplex.reading.arguments import Arguments
from purrplex.reading.passed import Passed
from purrplex.reading.spelling import Found, PassedOver, Unreadable

MOST_BOARDS = 200


def run(args: Arguments) -> Job[dict[str, object]]:
    text = args.get("text", str)
    game = yield from recognise(text)
    boards: list[dict[str, object]] = []
    faults: list[Unreadable] = []
    passed, more = Passed(), False
    for finding in findings(game, lines_in(text)):
        if more := isinstance(finding, Found | Unreadable) and len(boards) + len(faults) == MOST_BOARDS:
            break
        if isinstance(finding, Found):
            colours = {"colours": finding.colours} if finding.colours else {}
            boards.append({"game": game, **finding.reading._asdict(), **colours})
        elif isinstance(finding, Unreadable):
            faults.append(finding)
        elif isinstance(finding, PassedOver):
            passed.add(finding)
        yield None
    if not boards:
        cause = (
            faults[0].fault if faults[0].line == 1 else faults[0].message
        )  # in a box, "Line 1" tells nothing
        raise Refusal(cause.key, **cause.params)
    named = [fault.message for fault in faults]
    return {"boards": boards, "more": more, "faults": named, "remarks": passed.messages()}
