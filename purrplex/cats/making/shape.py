"""The limits that keep a generated board worth looking at."""

from purrplex.cats.grid import Mask
from purrplex.model.tiers import Tier

LIMITED_FROM = 7  # smaller boards have too few layouts to be choosy about


def one_cell_limit(size: int, tier: Tier) -> int:
    """How many one-cell regions a board may have. Each gives a cat away."""
    if tier == "tutorial":
        return 3
    return 2 if tier == "easy" else 1 if size < LIMITED_FROM else 0


def is_shapely(regions: list[Mask], tier: Tier, figure: Mask | None = None) -> bool:
    """No region covers over half the board, or two thirds behind a figure, whose own regions are free."""
    size = len(regions)
    areas = [region.bit_count() for region in regions if not region & (figure or 0)]
    most = size * size // 2 if figure is None else size * size * 2 // 3
    covered = size < LIMITED_FROM or max(areas, default=0) <= most
    return covered and areas.count(1) <= one_cell_limit(size, tier)
