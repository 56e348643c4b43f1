"""The second solver, with no code of the first. It lists each unit's seatings, and tries them in turn."""

from collections.abc import Generator
from functools import cache, reduce
from itertools import combinations
from operator import and_, or_

Square = tuple[int, int]
Option = tuple[int, int]  # a bit for each square that a seating takes, and one for each that it bars


def solve(
    rows: list[str], starters: list[list[int]], quota: int
) -> Generator[None, None, list[list[list[int]]]]:
    """Up to two solutions, each the cats' columns in every row."""
    size = len(rows)
    regions: dict[str, list[Square]] = {}
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            regions.setdefault(letter, []).append((row, column))
    solutions: list[list[list[int]]] = []

    def extend(taken: int, barred: int, units: list[list[Option]]) -> Generator[None, None, None]:
        yield None
        while True:
            before, waiting = (taken, barred), []
            for unit in units:
                options = [option for option in unit if not (option[0] & barred or option[1] & taken)]
                if not options:
                    return
                if len(options) < len(unit) or len(options) == 1:
                    taken |= reduce(and_, [takes for takes, _ in options])
                    barred |= reduce(and_, [bars for _, bars in options])
                if len(options) > 1:
                    waiting.append(options)
            units = waiting
            if before == (taken, barred):
                break
        if not units:
            solutions.append([[c for c in range(size) if taken & _bit(size, r, c)] for r in range(size)])
            return
        for takes, bars in min(units, key=len):
            if len(solutions) < 2:
                yield from extend(taken | takes, barred | bars, units)

    units = [*_line_options(size, quota), *(_options(size, region, quota) for region in regions.values())]
    yield from extend(sum(_bit(size, row, column) for row, column in starters), 0, units)
    return solutions


def _bit(size: int, row: int, column: int) -> int:
    return 1 << (row * size + column) if 0 <= row < size and 0 <= column < size else 0


@cache
def _around(size: int, row: int, column: int) -> int:
    return sum(
        _bit(size, row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right
    )


@cache
def _line_options(size: int, quota: int) -> list[list[Option]]:
    rows = [[(row, column) for column in range(size)] for row in range(size)]
    return [_options(size, list(line), quota) for line in (*rows, *zip(*rows, strict=True))]


def _options(size: int, squares: list[Square], quota: int) -> list[Option]:
    around = {_bit(size, *square): _around(size, *square) for square in squares}
    whole, options = sum(around), []
    for seats in combinations(around, quota):
        takes, touches = sum(seats), reduce(or_, map(around.__getitem__, seats))
        if not takes & touches:
            options.append((takes, touches | (whole ^ takes)))
    return options
