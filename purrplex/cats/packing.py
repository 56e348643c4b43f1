"""A cats board as the choices of a share code. Fixed by the link format's version."""

from collections.abc import Sequence
from string import ascii_uppercase

from purrplex.model.puzzle import Rows, Starters
from purrplex.reading.links import Choices, Take

_SIZES, _COLOURS = 21, 20


def pack(rows: Rows, starters: Starters) -> Choices:
    """Most cells repeat the region to their left or above, which costs a bit or two."""
    size, text = len(rows), "".join(rows)
    letters = list(dict.fromkeys(text))
    regions = [letters.index(letter) for letter in text]
    yield size, _SIZES
    for cell, region in enumerate(regions):
        for guess in _guesses(regions, cell, size):
            yield region != guess, 2
            if region == guess:
                break
        else:
            yield region, size
    yield len(starters), size + 1
    for row, column in sorted(starters):
        yield row * size + column, size * size


def unpack(take: Take) -> tuple[Rows, Starters]:
    size = take(_SIZES)
    regions: list[int] = []
    for cell in range(size * size):
        guessed = next((guess for guess in _guesses(regions, cell, size) if not take(2)), None)
        regions.append(take(size) if guessed is None else guessed)
    starters = [list(divmod(take(size * size), size)) for _ in range(take(size + 1))]
    text = "".join(ascii_uppercase[region] for region in regions)
    return [text[row * size : (row + 1) * size] for row in range(size)], starters


def pack_colours(rows: Rows, colours: Sequence[int]) -> Choices:
    """In the order in which the regions first appear, as `unpack` letters them."""
    letters = dict.fromkeys("".join(rows))
    colour_of = dict(zip(sorted(letters), colours, strict=True))
    return [(colour_of[letter], _COLOURS) for letter in letters]


def unpack_colours(take: Take, size: int) -> list[int]:
    return [take(_COLOURS) for _ in range(size)]


def _guesses(regions: list[int], cell: int, size: int) -> list[int]:
    left = [regions[cell - 1]] if cell % size else []
    above = [regions[cell - size]] if cell >= size else []
    return left if left == above else left + above
