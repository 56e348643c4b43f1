"""Whether the `chosen` cells are a use of one `rule` on a lesson's `cells`."""

from purrplex import games
from purrplex.model.jobs import Job
from purrplex.model.words import Refusal
from purrplex.reading.arguments import Arguments
from purrplex.teaching.lessons import Judgement, judge
from purrplex.teaching.tutor import tutor_of


def run(args: Arguments) -> Job[Judgement]:
    game = games.load(args.get("game", str, games.NAMES[0]))
    board, cells, chosen = game.parse(args.rows(), []), args.cells(), args.items("chosen", int)
    if not chosen or not all(0 <= cell < len(cells) for cell in chosen):
        raise Refusal("refused.argument", name="chosen")
    if not all(map(tutor_of(game).is_value, cells)):
        raise Refusal("refused.argument", name="cells")
    return judge(game, board, cells, args.get("rule", str), set(chosen))
