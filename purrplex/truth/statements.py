"""Writes statements that agree with a chosen answer."""

from purrplex.streams import Stream
from purrplex.truth.board import Board, CellSet, Statement, members, only, rays_of
from purrplex.truth.position import Position, open_cells


class Writer:
    def __init__(self, size: int, answer: CellSet, stream: Stream) -> None:
        self.size = size
        self.answer = answer
        self.stream = stream
        self.rays = rays_of(size)

    def ordinary(self, cell: int) -> Statement:
        """A claim that could be either true or false. Longer rays are likelier."""
        rays = self.rays[cell]
        direction = self.stream.choice("".join(way * ray.bit_count() for way, ray in rays.items()))
        reach = rays[direction].bit_count()
        target = trues = (rays[direction] & self.answer).bit_count()
        # A false count is drawn as true counts fall, so that its size does not give it away.
        while target == trues and not self.answer & only(cell):
            target = self.stream.below(1 << reach).bit_count()
        return self._worded(direction, target, reach)

    def foothold(self, cell: int) -> Statement | None:
        """A claim that the length of its ray alone decides. A true one can only point off the edge."""
        reaches = [(way, ray.bit_count()) for way, ray in self.rays[cell].items()]
        if self.answer & only(cell):
            options = [(way, 0) for way, reach in reaches if not reach]
        else:
            options = [(way, reach + 1) for way, reach in reaches if reach + 1 < self.size]
        return Statement(*self.stream.choice(options), self.stream.choice("TF")) if options else None

    def decided(self, board: Board, position: Position) -> tuple[int, Statement] | None:
        """An open cell, and a claim for it that the known cells decide. Those that see more are likelier."""
        undecided = open_cells(board, position)
        options = []
        for cell in members(undecided):
            for direction, ray in self.rays[cell].items():
                if known := (ray & ~undecided).bit_count():
                    if not self.answer & only(cell):
                        options += [(cell, direction)] * known
                    elif not ray & undecided:
                        options += [(cell, direction)] * (4 * known)
        if not options:
            return None
        cell, direction = self.stream.choice(options)
        ray = self.rays[cell][direction]
        reach, least = ray.bit_count(), (ray & position[0]).bit_count()
        most = least + (ray & undecided).bit_count()
        misses = [target for target in (least - 1, most + 1) if 0 <= target <= reach]
        target = least if self.answer & only(cell) else self.stream.choice(misses)
        return cell, self._worded(direction, target, reach)

    def _worded(self, direction: str, trues: int, reach: int) -> Statement:
        if self.stream.below(2):
            return Statement(direction, trues, "T")
        return Statement(direction, reach - trues, "F")
