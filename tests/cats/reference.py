"""The rules and the score as the manual words them, over sets of (row, column), with no thought for speed."""

from itertools import combinations
from typing import NamedTuple


class Found(NamedTuple):
    rule: str
    rank: int
    units: frozenset
    within: frozenset
    evidence: frozenset
    premise: frozenset
    cleared: frozenset
    placed: frozenset


def found(rule, rank, units=(), within=(), evidence=(), premise=(), cleared=(), placed=()):
    return Found(rule, rank, *map(frozenset, (units, within, evidence, premise, cleared, placed)))


class Reference:
    def __init__(self, rows):
        self.size = size = len(rows)
        self.squares = {(row, column) for row in range(size) for column in range(size)}
        self.units = (
            [{square for square in self.squares if square[0] == row} for row in range(size)]
            + [{square for square in self.squares if square[1] == column} for column in range(size)]
            + [
                {(r, c) for r, c in self.squares if rows[r][c] == letter}
                for letter in sorted(set("".join(rows)))
            ]
        )
        self.kinds = {
            kind: range(index * size, (index + 1) * size)
            for index, kind in enumerate(("row", "column", "region"))
        }
        self.attacks = {
            square: self.around(square).union(*(unit for unit in self.units if square in unit)) - {square}
            for square in self.squares
        }

    def around(self, square):
        return {(r, c) for r, c in self.squares if max(abs(r - square[0]), abs(c - square[1])) == 1}

    def hits(self, open_, cats, cap=4):
        ranks = (
            lambda: self.basics(open_, cats),
            lambda: self.confined(open_, 1, 1),
            lambda: [*self.shared(open_), *self.confined(open_, 2, 2)],
            lambda: [*self.confined(open_, 3, 3), *self.confined(open_, 4, 3)],
            lambda: self.trials(open_, cats),
        )
        for rank in ranks[: cap + 1]:
            if hits := {hit for hit in rank() if hit.cleared or hit.placed}:
                return hits
        return set()

    def basics(self, open_, cats):
        for cat in cats:
            yield found("cat-neighbours", 0, (), (), {cat}, {cat}, self.around(cat) & open_)
        for kind, numbers in self.kinds.items():
            for number in numbers:
                unit = self.units[number]
                if cat := unit & cats:
                    yield found(f"cat-{kind}", 0, {number}, (), cat, cat, unit & open_)
                elif len(last := unit & open_) == 1:
                    yield found(f"last-in-{kind}", 0, {number}, (), last, unit - last, (), last)

    def confined(self, open_, count, rank):
        names = (
            ("region-in-line", "line-in-region") if count == 1 else ("regions-in-lines", "lines-in-regions")
        )
        for line in ("row", "column"):
            for name, (inner, outer) in zip(names, (("region", line), (line, "region")), strict=True):
                hosts = {
                    unit: {host for host in self.kinds[outer] if self.units[host] & self.units[unit] & open_}
                    for unit in self.kinds[inner]
                }
                # A unit that is confined by itself adds nothing to a group.
                for members in combinations(
                    [unit for unit in hosts if len(hosts[unit]) >= min(count, 2)], count
                ):
                    if len(within := set().union(*map(hosts.get, members))) == count:
                        area, room = (set().union(*(self.units[u] for u in us)) for us in (members, within))
                        yield found(
                            name, rank, members, within, area & open_, area - room, room & open_ - area
                        )

    def shared(self, open_):
        for number, unit in enumerate(self.units):
            if cells := unit & open_:
                cleared = open_.intersection(*map(self.attacks.get, cells))
                yield found("shared-attack", 2, {number}, (), cells, unit - cells, cleared)

    def trials(self, open_, cats):
        for square in open_:
            if self.fails(open_ - {square}, cats | {square}):
                yield found("what-if", 4, (), (), {square}, self.squares - open_, {square})

    def fails(self, open_, cats, cap=3):
        while all(unit & (open_ | cats) for unit in self.units) and not any(
            self.attacks[c] & cats for c in cats
        ):
            if not (hits := self.hits(open_, cats, cap)):
                return False
            open_, cats = self.after(open_, cats, hits)
        return True

    def after(self, open_, cats, hits):
        placed = set().union(*(hit.placed for hit in hits))
        cleared = set().union(*(hit.cleared for hit in hits))
        return open_ - placed - cleared, cats | placed - cleared

    def rate(self, starters):
        """The score, the highest rank, and the depth of each cell."""
        cats = set(map(tuple, starters))
        open_, depths, ranks = self.squares - cats, dict.fromkeys(cats, 0), []
        while hits := self.hits(open_, cats):
            offers = {}
            for hit in hits:
                link = 0 if hit.rule.startswith("cat-") else 1
                depth = max((depths[square] for square in hit.premise), default=0) + link
                for square in hit.cleared | hit.placed:
                    offers[square] = min(depth, offers.get(square, depth))
            depths |= offers
            ranks.append(hit.rank)
            open_, cats = self.after(open_, cats, hits)
        return max(depths.values()) + sum((0, 10, 25, 60, 120)[rank] for rank in ranks), max(ranks), depths
