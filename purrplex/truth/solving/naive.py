"""The independent solver: plain backtracking, cell by cell in reading order, false first.

It shares no code with the exact solver, and reads the rows for itself.
"""

from collections.abc import Generator

TRIES_PER_SLICE = 1000


def solutions(rows: list[str]) -> Generator[None, None, list[list[str]]]:
    """Up to two solutions."""
    size = len(rows)
    words = [word for row in rows for word in row.split()]
    grid = [""] * len(words)

    # The claims to look at again when a cell is filled: its own, and those of earlier cells that see it.
    # Each comes with the number of its cells that are then still empty.
    affected: list[list[tuple[int, slice, int, str, int]]] = [[] for _ in words]
    for cell, (direction, number, kind) in enumerate(map(tuple, words)):
        row_start = cell - cell % size
        seen = {
            "U": slice(cell % size, cell, size),
            "D": slice(cell + size, None, size),
            "L": slice(row_start, cell),
            "R": slice(cell + 1, row_start + size),
        }[direction]
        later = [other for other in range(len(words))[seen] if other > cell]
        for empty, other in enumerate(reversed([cell, *later])):
            affected[other].append((cell, seen, int(number), kind, empty))

    def is_possible(filled: int) -> bool:
        for cell, seen, number, kind, empty in affected[filled]:
            if grid[cell] == "T":
                if not 0 <= number - grid[seen].count(kind) <= empty:
                    return False
            elif not empty and grid[seen].count(kind) == number:
                return False
        return True

    found: list[list[str]] = []
    cell = tries = 0
    while cell >= 0 and len(found) < 2:
        if grid[cell] == "T":
            grid[cell] = ""
            cell -= 1
            continue
        grid[cell] = "T" if grid[cell] else "F"
        if is_possible(cell):
            if cell + 1 < len(grid):
                cell += 1
            else:
                found.append(["".join(grid[start : start + size]) for start in range(0, len(grid), size)])
        tries += 1
        if tries % TRIES_PER_SLICE == 0:
            yield None
    return found
