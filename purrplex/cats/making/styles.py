"""The three looks of a board."""

from typing import NamedTuple

from purrplex.cats.making.strokes import Stroke, square_off, wander
from purrplex.model.streams import Stream
from purrplex.model.tiers import Tier


class Style(NamedTuple):
    name: str
    strokes: tuple[Stroke, ...]  # each region keeps to one of these
    has_sea: bool  # region 0 stays large, and the others keep their distance where they can

    def grounds(self, size: int, stream: Stream) -> int:
        """How many regions share the board at the start."""
        return 1 + size // 9 if self.has_sea else 2 + size // 11 + stream.below(2)


STYLES = (
    Style("compact", (square_off,), has_sea=False),
    Style("winding", (wander, wander, wander, square_off), has_sea=False),
    Style("islands", (square_off, square_off, wander), has_sea=True),
)


def styles_for(size: int, tier: Tier) -> tuple[Style, ...]:
    """On a small board, a sea leaves islands too small for a hard puzzle."""
    return STYLES[:2] if size < 7 and tier in ("hard", "expert") else STYLES
