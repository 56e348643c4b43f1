"""Region colours: easy to name in a hint, and easy to tell apart wherever two regions touch."""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise, product
from operator import or_

from purrplex.cats.board import Board
from purrplex.cats.figures.pictures import shown_by
from purrplex.model.palette import PALETTE

# The earlier colours that each one may not touch: those within a CIEDE2000 distance of 10, in either theme,
# for typical, protan, deutan or tritan vision. The tests work this table out again.
LOOKALIKES = {
    "orange": "red",
    "yellow": "orange",
    "green": "red",
    "purple": "blue",
    "grey": "pink",
    "brown": "red green",
    "teal": "blue grey",
    "white": "grey",
    "lime": "orange yellow",
    "sky": "green pink",
    "magenta": "red orange blue purple teal",
    "mint": "green grey white sky",
    "olive": "red orange brown",
    "peach": "yellow green pink mint",
    "lavender": "pink grey white sky",
    "gold": "orange brown lime olive peach",
    "slate": "pink teal magenta",
}

_INDEX = {colour["name"]: index for index, colour in enumerate(PALETTE)}
_SOFTEST = [_INDEX[name] for name in ("blue", "yellow", "pink", "green", "orange")]
_STRONGER = [index for index in _INDEX.values() if index not in _SOFTEST]
_PALE = [
    _INDEX[name] for name in ("white", "sky", "peach", "mint", "lavender", "grey", "pink", "yellow", "green")
]
_PALEST_FIRST = [*_PALE, *(index for index in _INDEX.values() if index not in _PALE)]
_RAINBOW = 7  # red to pink: the smallest boards choose among these
_TRIES = 60  # colours tried before the search takes more of the palette


def _clash_masks() -> list[int]:
    masks = [0] * len(PALETTE)
    for name, others in LOOKALIKES.items():
        for other in others.split():
            masks[_INDEX[name]] |= 1 << _INDEX[other]
            masks[_INDEX[other]] |= 1 << _INDEX[name]
    return masks


_CLASHES = _clash_masks()


def region_colours(board: Board) -> list[int]:
    """A different palette index for each region: the board's own, if it came with any."""
    return board.kept_colours or _for_picture(board) or _from_layout(board)


def _for_picture(board: Board) -> list[int] | None:
    shown = shown_by(board.regions)
    return colours_around(board, shown.colours) if shown else None


def colours_around(board: Board, figure: dict[int, int]) -> list[int] | None:
    """The figure's regions have these colours, and stand before the palest that can be had."""
    neighbours = _neighbours(board)
    others = [region for region in _largest_first(board) if region not in figure]
    barred = {
        region: reduce(or_, (_CLASHES[figure[part]] for part in neighbours[region] & figure.keys()), 0)
        for region in others
    }
    unused = [colour for colour in _PALEST_FIRST if colour not in figure.values()]
    # The largest of the rest takes the palest colour, unless that leaves no way to finish.
    for palest, count in product((1, len(unused)), range(len(others), len(unused) + 1)):
        options = {
            region: sum(1 << colour for colour in unused[: count if place else palest]) & ~barred[region]
            for place, region in enumerate(others)
        }
        if (found := _search(options, neighbours, unused, iter(range(_TRIES)))) is not None:
            return [(found | figure)[region] for region in range(board.size)]
    return None


def _largest_first(board: Board) -> list[int]:
    return sorted(range(board.size), key=lambda region: -board.regions[region].bit_count())


def _from_layout(board: Board) -> list[int]:
    """Lookalikes touch only where no way round was found."""
    size = board.size
    neighbours = _neighbours(board)
    # Large regions get the softest colours, turned by the layout so that boards differ.
    turn = sum(board.region_of) % len(_SOFTEST)
    order = [*_SOFTEST[turn:], *_SOFTEST[:turn], *_STRONGER]
    plain = max(size, _RAINBOW)
    for count in (plain, plain + 1, plain + 2, len(PALETTE)):
        options = dict.fromkeys(_largest_first(board), (1 << min(count, len(PALETTE))) - 1)
        if (found := _search(options, neighbours, order, iter(range(_TRIES)))) is not None:
            return [found[region] for region in range(size)]
    return _least_clashing(neighbours, order)


def _neighbours(board: Board) -> list[set[int]]:
    size, region_of = board.size, board.region_of
    pairs = set(zip(region_of, region_of[size:], strict=False))
    for start in range(0, size * size, size):
        pairs.update(pairwise(region_of[start : start + size]))
    neighbours: list[set[int]] = [set() for _ in range(size)]
    for first, second in pairs:
        if first != second:
            neighbours[first].add(second)
            neighbours[second].add(first)
    return neighbours


def _search(
    options: dict[int, int], neighbours: list[set[int]], order: list[int], tries: Iterator[int]
) -> dict[int, int] | None:
    """Colour the regions from their masks of options, the one with the fewest first."""
    if not options:
        return {}
    region = min(options, key=lambda region: options[region].bit_count())
    touching = neighbours[region]
    for colour in order:
        if (options[region] >> colour) & 1 and next(tries, None) is not None:
            far, near = ~(1 << colour), ~((1 << colour) | _CLASHES[colour])
            rest = {r: mask & (near if r in touching else far) for r, mask in options.items() if r != region}
            left = reduce(or_, (rest[other] for other in touching if other in rest), 0)
            if left.bit_count() < len(touching & rest.keys()):
                continue
            if (found := _search(rest, neighbours, order, tries)) is not None:
                return found | {region: colour}
    return None


def _least_clashing(neighbours: list[set[int]], order: list[int]) -> list[int]:
    """For split regions, which can all touch each other."""
    chosen: list[int] = []
    for touching in neighbours:
        near = sum(1 << colour for region, colour in enumerate(chosen) if region in touching)
        unused = (colour for colour in order if colour not in chosen)
        chosen.append(min(unused, key=lambda colour: (_CLASHES[colour] & near).bit_count()))
    return chosen
