"""What the editor asks of a drawn board."""

from collections.abc import Sequence
from string import ascii_uppercase

from purrplex.cats.board import check_square, parse
from purrplex.cats.colours import colours_around, region_colours
from purrplex.cats.grid import Mask, grid_of, mask_of
from purrplex.cats.making.filling import fill
from purrplex.cats.making.repair import make_unique
from purrplex.model.jobs import Job
from purrplex.model.palette import PALETTE
from purrplex.model.puzzle import Rows
from purrplex.model.streams import Stream
from purrplex.model.tiers import Tier
from purrplex.model.words import Refusal


def made_unique(rows: Rows, locked: list[int]) -> Job[Rows]:
    """A board near to this one that has exactly one solution. Each region keeps its letter."""
    regions = yield from make_unique(parse(rows), _mask(locked, len(rows)))
    return _rows(regions, sorted(set("".join(rows))))


def filled(
    rows: Rows, colours: list[int], locked: list[int], tier: Tier, seed: str
) -> Job[tuple[Rows, list[int]]]:
    """A new board in which the locked cells keep their letters, and the colours of its regions from A on.

    The drawing may lack regions, so its letters count from A, and `colours` may give one for each of them.
    """
    check_square(rows)
    size, text = len(rows), "".join(rows)
    letters, cells = ascii_uppercase[:size], _mask(locked, size)
    if not set(text) <= set(letters):
        raise Refusal("cats.refused.letters-from-a", last=letters[-1])
    if colours and not len(colours) == len(set(colours).intersection(range(len(PALETTE)))) == size:
        raise Refusal("refused.argument", name="colours")
    parts = {
        letter: part
        for letter in letters
        if (part := mask_of(cell for cell in locked if text[cell] == letter))
    }
    board = yield from fill(grid_of(size), [*parts.values()], tier, Stream(f"fill/{seed}"))
    spare = (letter for letter in letters if letter not in parts)
    names = [
        text[(region & cells).bit_length() - 1] if region & cells else next(spare) for region in board.regions
    ]
    kept = {
        number: colours[letters.index(name)] for number, name in enumerate(names) if colours and name in parts
    }
    chosen = colours_around(board, kept) if kept else region_colours(board)
    return _rows(board.region_of, names), [
        chosen[names.index(letter)] for letter in letters
    ] if chosen else colours


def _mask(locked: list[int], size: int) -> Mask:
    if not all(0 <= cell < size * size for cell in locked):
        raise Refusal("refused.argument", name="locked")
    return mask_of(locked)


def _rows(regions: Sequence[int], letters: list[str]) -> Rows:
    text, size = "".join(letters[region] for region in regions), len(letters)
    return [text[start : start + size] for start in range(0, len(text), size)]
