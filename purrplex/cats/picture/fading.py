"""Some games fade each crossed-out cell toward one colour. This works out by how much, and undoes it."""

from collections import Counter
from itertools import combinations
from math import dist

from purrplex.cats.board import CROSS
from purrplex.cats.picture.borders import neighbours
from purrplex.cats.picture.fills import DISTINCT
from purrplex.cats.picture.pixels import Colour
from purrplex.puzzle import Cells

PAIRS_TRIED = 6
LEAST_KEPT = 0.25  # of a colour; a stronger fade leaves too little to read


def unfaded(size: int, colours: list[Colour], marks: Cells) -> list[Colour]:
    """The colours under the fade that makes the most crossed cells match an open neighbour."""
    crossed = {cell for cell, mark in enumerate(marks) if mark == CROSS}
    pairs = [
        (one, other) if one in crossed else (other, one)
        for one, other in neighbours(size)
        if (one in crossed) != (other in crossed)
    ]
    # Most neighbours share a region, so the commonest pairs of colours show one colour faded and whole.
    kinds = [tuple(level // DISTINCT for level in colours[faded] + colours[whole]) for faded, whole in pairs]
    examples = [pairs[kinds.index(kind)] for kind, _ in Counter(kinds).most_common()[:PAIRS_TRIED]]
    options = [colours]
    for (faded, whole), (other_faded, other_whole) in combinations(examples, 2):
        apart = dist(colours[whole], colours[other_whole])
        kept = dist(colours[faded], colours[other_faded]) / apart if apart > 3 * DISTINCT else 0
        if LEAST_KEPT < kept < 1:
            shift = [full - pale / kept for full, pale in zip(colours[whole], colours[faded], strict=True)]
            restored = list(colours)
            for cell in crossed:
                restored[cell] = tuple(
                    pale / kept + by for pale, by in zip(colours[cell], shift, strict=True)
                )
            options.append(restored)
    return min(options, key=lambda option: sum(min(dist(option[a], option[b]), DISTINCT) for a, b in pairs))
