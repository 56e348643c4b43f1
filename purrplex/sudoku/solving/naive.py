"""The second solver: Knuth's Algorithm X over plain sets. It shares no code with the first."""

from collections.abc import Generator, Iterator, Sequence
from typing import TypeAlias

Choice: TypeAlias = tuple[int, int, int]  # row, column, digit
Demand: TypeAlias = tuple[str, int, int]


def demands_of(row: int, column: int, digit: int) -> tuple[Demand, ...]:
    box = row // 3 * 3 + column // 3
    return ("cell", row, column), ("row", row, digit), ("column", column, digit), ("box", box, digit)


CHOICES = [(row, column, digit) for row in range(9) for column in range(9) for digit in range(1, 10)]
_NUMBERS: dict[Demand, int] = {}
# Choices and demands go by number from here on: small integers hash far faster than tuples.
MEETS = [[_NUMBERS.setdefault(demand, len(_NUMBERS)) for demand in demands_of(*each)] for each in CHOICES]


def solutions(digits: Sequence[int]) -> Generator[None, None, list[list[str]]]:
    """Up to two solutions of a grid given in reading order, with 0 for an empty cell."""
    chosen = [9 * cell + digit - 1 for cell, digit in enumerate(digits) if digit]
    met = {demand for choice in chosen for demand in MEETS[choice]}
    if len(met) < 4 * len(chosen):
        return []
    unmet: dict[int, set[int]] = {demand: set() for demand in range(len(_NUMBERS)) if demand not in met}
    for choice, demands in enumerate(MEETS):
        if met.isdisjoint(demands):
            for demand in demands:
                unmet[demand].add(choice)
    found = []
    for nodes, complete in enumerate(_cover(unmet, chosen), 1):
        if complete:
            text = "".join(str(CHOICES[choice][2]) for choice in sorted(chosen))
            found.append([text[start : start + 9] for start in range(0, 81, 9)])
            if len(found) == 2:
                break
        if nodes % 30 == 0:
            yield None
    return found


def _cover(unmet: dict[int, set[int]], chosen: list[int]) -> Iterator[bool]:
    """Yield at each fork and each end whether `chosen` meets every demand."""
    choices = sorted(min(unmet.values(), key=len, default=()))
    if len(choices) != 1:
        yield not unmet
    for choice in choices:
        removed = []
        for demand in MEETS[choice]:
            rivals = unmet.pop(demand)
            removed.append((demand, rivals))
            for rival in rivals:
                for other in MEETS[rival]:
                    if other != demand:
                        unmet[other].remove(rival)
        chosen.append(choice)
        yield from _cover(unmet, chosen)
        chosen.pop()
        for demand, rivals in reversed(removed):
            unmet[demand] = rivals
            for rival in rivals:
                for other in MEETS[rival]:
                    unmet[other].add(rival)
