"""A PDF, in base64, of `count` new puzzles. It takes what `generate` takes, `paper` and `per_page`.

Its progress is the number of puzzles made.
"""

from binascii import b2a_base64
from typing import cast

from purrplex.api.calls import generate
from purrplex.making.generating import OutOfAttempts
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Puzzle
from purrplex.model.words import LANGUAGES
from purrplex.printing.booklet import booklet, check, file_name
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[dict[str, object]]:
    count, paper = args.get("count", int), args.get("paper", str, "a4")
    per_page = args.get("per_page", int) if args.has("per_page") else None
    check(count, paper, per_page)
    puzzles: list[Puzzle] = []
    avoid: list[str] = []
    while len(puzzles) < count:
        seed = {"seed": f"{args.values['seed']}-{len(puzzles)}"} if args.has("seed") else {}
        try:
            made = yield from generate.run(Arguments({**args.values, **seed, "avoid": avoid}))
        except OutOfAttempts:
            if not avoid:
                raise
            avoid = []  # a small size has run out of layouts
            continue
        puzzles.append(cast(Puzzle, made))
        avoid.append(puzzles[-1]["fingerprint"])
        yield len(puzzles)
    asked = args.get("lang", str, LANGUAGES[0])
    pdf, pages = yield from booklet(puzzles, paper, per_page, asked if asked in LANGUAGES else LANGUAGES[0])
    return {"name": file_name(puzzles[0]), "pages": pages, "pdf": b2a_base64(pdf, newline=False).decode()}
