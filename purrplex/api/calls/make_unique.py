"""A cats board near to `rows` that has exactly one solution, and the cells that were `changed`."""

from purrplex.cats.board import parse
from purrplex.cats.making.repair import make_unique
from purrplex.model.jobs import Job
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[dict[str, object]]:
    rows = args.rows()
    board = parse(rows, [])
    regions = yield from make_unique(board)
    letters = sorted(set("".join(rows)))
    text = "".join(letters[region] for region in regions)
    return {
        "rows": [text[start : start + board.size] for start in range(0, len(text), board.size)],
        "changed": [cell for cell, region in enumerate(regions) if region != board.region_of[cell]],
    }
