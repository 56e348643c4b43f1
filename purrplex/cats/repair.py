"""Makes a board unique by giving as few cells as it can find to other regions.

A moved cell rules out exactly the solutions that had a cat on it, and any new solution has a cat on it. So
a few known solutions tell which cells are worth moving, and a small search tells what a move lets in.
"""

from collections import Counter
from typing import NamedTuple

from purrplex.cats import solver
from purrplex.cats.board import Board, Position
from purrplex.cats.grid import Mask, cells_of, mask_of
from purrplex.cats.redraw import Regions, annexed, moved, single_moves, takers, with_a_solution
from purrplex.jobs import Job
from purrplex.streams import Stream
from purrplex.words import Refusal

# Effort is counted in searches and their slices, each weighted by the board's size.
EFFORT_TO_IMPROVE = 60_000
EFFORT_TO_FIND = 900_000
_NODES_A_TRIAL = 4_000
_NODES_A_SAMPLE = 40_000
_SAMPLE = 16
_MOVES_TRIED = 10


class _Sample(NamedTuple):
    solutions: list[Mask]
    complete: bool

    @property
    def is_unique(self) -> bool:
        return self.complete and len(self.solutions) == 1


def make_unique(board: Board) -> Job[Regions]:
    """The same board always gives the same result. Raises Refusal when its effort runs out."""
    return _Repair(board).run()


class _Repair:
    def __init__(self, board: Board) -> None:
        self.original = board
        self.size = board.size
        self.stream = Stream("".join(board.rows()))
        self.effort = 0

    def run(self) -> Job[Regions]:
        sample = yield from self.sample(self.original, _SAMPLE, _NODES_A_SAMPLE)
        if sample.is_unique:
            return list(self.original.region_of)
        best = yield from self.one_move(self.original, sample)
        if best:
            return best
        tried_pairs = False
        while self.effort < (EFFORT_TO_IMPROVE if best else EFFORT_TO_FIND):
            found = yield from self.descent(sample, len(self.changes(best)) + 2 if best else self.size**2)
            if found:
                found = yield from self.pruned(found)
                best = min(best or found, found, key=lambda regions: len(self.changes(regions)))
            if best and len(self.changes(best)) <= 2:
                break
            if best and not tried_pairs and self.effort > EFFORT_TO_IMPROVE // 4:
                tried_pairs = True
                if pair := (yield from self.two_moves(sample)):
                    return pair
        if not best:
            raise Refusal("repair.failed")
        return best

    def changes(self, regions: Regions) -> list[int]:
        return [cell for cell, region in enumerate(self.original.region_of) if regions[cell] != region]

    def sample(
        self, board: Board, limit: int, nodes: int = _NODES_A_TRIAL, start: Position | None = None
    ) -> Job[_Sample]:
        search = solver.search(board, start=start, limit=limit, budget=nodes)
        try:
            while True:
                self.effort += self.size
                yield None
                next(search)
        except StopIteration as end:
            found = end.value
        masks = [
            mask_of(row * self.size + column for row, column in enumerate(cats)) for cats in found.solutions
        ]
        return _Sample(masks, found.finished and len(masks) < limit)

    def one_move(self, board: Board, sample: _Sample) -> Job[Regions | None]:
        """A single move that makes the board unique. Its cell must be in all known solutions but one."""
        uses = Counter(cell for solution in sample.solutions for cell in cells_of(solution))
        cells = mask_of(cell for cell in range(self.size**2) if uses[cell] >= len(sample.solutions) - 1)
        for _, regions in single_moves(board, cells):
            if (yield from self.sample(Board(self.size, regions), 2)).is_unique:
                return regions
        return None

    def two_moves(self, sample: _Sample) -> Job[Regions | None]:
        uses = Counter(cell for solution in sample.solutions for cell in cells_of(solution))
        firsts = single_moves(self.original, self.original.grid.everything)
        for cell, regions in sorted(firsts, key=lambda move: -uses[move[0]]):
            if self.effort > EFFORT_TO_IMPROVE * 3 // 4 or 2 * uses[cell] < len(sample.solutions) - 1:
                break
            board = Board(self.size, regions)
            if found := (yield from self.one_move(board, (yield from self.sample(board, _SAMPLE)))):
                return found
        return None

    def descent(self, sample: _Sample, most_changes: int) -> Job[Regions | None]:
        """Choose one solution to keep, and rule out its rivals."""
        self.effort += self.size if sample.solutions else 4 * self.size**2
        yield None
        if sample.solutions:
            regions, kept = list(self.original.region_of), self.stream.choice(sample.solutions)
        elif opening := with_a_solution(self.original, self.stream):
            regions, kept = opening
        else:
            return None
        for _ in range(2 * self.size**2):
            board = Board(self.size, regions)
            sample = yield from self.sample(board, _SAMPLE, _NODES_A_SAMPLE)
            if sample.is_unique:
                return regions
            if len(self.changes(regions)) >= most_changes or self.effort > EFFORT_TO_FIND:
                return None
            rivals = [solution for solution in sample.solutions if solution != kept]
            if sample.complete and (last := (yield from self.one_move(board, sample))):
                return last
            following = yield from self.best_move(board, kept, rivals)
            if not following:
                return None
            regions = following
        return None

    def best_move(self, board: Board, kept: Mask, rivals: list[Mask]) -> Job[Regions | None]:
        """The move that rules out the most rivals, less those that it lets in."""
        uses = Counter(cell for rival in rivals for cell in cells_of(rival & ~kept))
        cells = sorted(self.stream.shuffled(uses), key=lambda cell: -uses[cell])
        best, most, tried = None, 0, 0
        for cell in cells:
            if uses[cell] <= most or tried >= _MOVES_TRIED + 2 * self.size * (not best):
                break
            for region in takers(board, cell):
                regions = moved(list(board.region_of), [cell], region)
                after = Board(self.size, regions)
                new = yield from self.sample(after, uses[cell] - most, start=after.position(1 << cell))
                tried += 1
                if new.complete:
                    best, most = regions, uses[cell] - len(new.solutions)
                if uses[cell] <= most:
                    break
        if best or not cells:
            return best
        return self.forced_move(board, kept, cells)

    def forced_move(self, board: Board, kept: Mask, cells: list[int]) -> Regions | None:
        """No single move gains, so let another region reach for a rival's cell, whatever comes of it."""
        options = []
        for cell in self.stream.shuffled(cells)[:4]:
            for region in self.stream.shuffled(range(self.size)):
                if region != board.region_of[cell] and (regions := annexed(board, region, cell, kept)):
                    options.append((sum(map(int.__ne__, regions, board.region_of)), regions))
        return min(options, key=lambda option: option[0])[1] if options else None

    def pruned(self, regions: Regions) -> Job[Regions]:
        """Give back every changed cell that the board can do without."""
        while True:
            before = regions
            for cell in self.changes(regions):
                home = self.original.region_of[cell]
                if home in takers(Board(self.size, regions), cell):
                    fewer = moved(regions, [cell], home)
                    if (yield from self.sample(Board(self.size, fewer), 2)).is_unique:
                        regions = fewer
            if regions is before:
                return regions
