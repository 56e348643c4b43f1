"""Techniques that join almost locked sets."""

from functools import lru_cache
from itertools import islice

from purrplex.sudoku.board import CELLS
from purrplex.sudoku.solving import links
from purrplex.sudoku.solving.candidates import (
    BITS,
    CELL_OPTIONS,
    MEETING,
    OPTIONS_OF,
    Mask,
    Position,
    candidates_in,
    union,
)
from purrplex.sudoku.solving.chains import (
    LENGTHS,
    digit_of,
    hit_of,
    open_or_closed,
    plain_links,
    plainest,
    shortest,
)
from purrplex.sudoku.solving.hits import Hit, Link, Node, all_fields
from purrplex.sudoku.solving.search import Web, bits_of, by_length, rivals, through


@lru_cache(maxsize=1)
def _set_web(position: Position) -> Web:
    return Web(links.in_sets(position), one_digit=True)


def set_chains(position: Position, lengths: tuple[int, ...] = LENGTHS) -> list[Hit]:
    every = plain_links(position) + links.with_groups(position) + links.in_sets(position)
    return shortest(position, Web(every, one_digit=False), lengths)


def two_sets(position: Position) -> list[Hit]:
    """Two sets that exclude each other in a digit. If they do in two, both keep all their other digits."""
    fields, hits = all_fields(position), []
    reasons: dict[frozenset[Node], list[tuple[int, ...]]] = {}
    for one, other, cells in links.in_sets(position):
        reasons.setdefault(frozenset([one, other]), []).append(cells)

    def locked(link: Link) -> Mask:
        one, other, cells = link
        mask = 0
        for digit in set(range(len(OPTIONS_OF[0]))) - {digit_of(one) - 1, digit_of(other) - 1}:
            if node := frozenset(OPTIONS_OF[cell][digit] for cell in cells if fields[cell] >> digit & 1):
                mask |= rivals(node, True)[1]
        return mask

    for first, second in through(position, [_set_web(position)] * 2, loops=True):
        if min(first[0]) > min(second[1]):
            continue  # it comes from its other end too
        if not first[0] <= rivals(second[1], True)[0]:
            hits.append(hit_of(position, (first, second), one_digit=True))
            continue
        # Several sets may have the same two nodes, and each has other digits of its own.
        for cells in reasons[frozenset(first[:2])]:
            for others in reasons[frozenset(second[:2])]:
                chain = (*first[:2], cells), (*second[:2], others)
                hits.append(open_or_closed(position, chain, True, locked(chain[0]) | locked(chain[1])))
    return plainest(hits)


def three_sets(position: Position) -> list[Hit]:
    chains = islice(by_length(position, _set_web(position)), 2)
    return plainest(hit_of(position, chain, one_digit=True) for found in chains for chain in found)


def death_blossoms(position: Position) -> list[Hit]:
    """Whichever digit a cell takes, it or a set that loses that digit excludes the same candidate."""
    web, hits = _set_web(position), []
    ends = web.ends(position)
    reach = web.across(ends)

    def petal(stem: Node, target: Mask) -> Link:
        petals = [
            (node, partner, cells)
            for node in web.excluded_by(stem)
            for partner, cells in web.partners[node].items()
            if ends[partner] & target
        ]
        return min(petals, key=lambda link: len(link[2]))

    for cell in CELLS:
        stems = [links.ALONE[candidate] for candidate in candidates_in(position & MEETING[cell])]
        common = position & CELL_OPTIONS if stems else 0
        for stem in stems:
            common &= union([rivals(stem, True)[1], *(reach[node] for node in web.excluded_by(stem))])
        for target in (BITS[candidate] for candidate in candidates_in(common)):
            direct = [stem for stem in stems if rivals(stem, True)[1] & target]
            petals = tuple(petal(stem, target) for stem in stems if stem not in direct)
            struck = position
            for node in direct + [link[1] for link in petals]:
                struck &= rivals(node, True)[1]
            base = cell, *(each for link in petals for each in link[2])
            pattern = (
                bits_of([each for link in petals for each in link[0] | link[1]]) | position & MEETING[cell]
            )
            hits.append(Hit(base, struck=bits_of(candidates_in(struck)), pattern=pattern, chain=petals))
    return plainest(hits)
