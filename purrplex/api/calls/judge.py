"""Whether the `chosen` cells are a use of one cats `rule` on a lesson's `cells`."""

from purrplex.cats.board import CAT, EMPTY, Position, parse
from purrplex.cats.grid import mask_of
from purrplex.cats.teaching.hints import holding
from purrplex.cats.teaching.lessons import Judgement, judge, known
from purrplex.model.jobs import Job
from purrplex.model.words import Refusal
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[Judgement]:
    board, cells, chosen = parse(args.rows(), []), args.cells(), args.items("chosen", int)
    if not chosen or not all(0 <= cell < len(cells) for cell in chosen):
        raise Refusal("refused.argument", name="chosen")
    position = Position(holding(cells, EMPTY), holding(cells, CAT))
    return judge(board, position, known(args.get("rule", str)), mask_of(chosen))
