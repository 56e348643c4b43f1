"""The limits that keep a generated board worth looking at."""

from purrplex.cats.grid import Mask
from purrplex.model.tiers import Tier

LIMITED_FROM = 7  # smaller boards have too few layouts to be choosy about


def one_cell_limit(size: int, tier: Tier) -> int:
    """How many one-cell regions a board may have. Each gives a cat away."""
    if tier == "tutorial":
        return 3
    return 2 if tier == "easy" else 1 if size < LIMITED_FROM else 0


def is_shapely(regions: list[Mask], tier: Tier) -> bool:
    size, areas = len(regions), list(map(int.bit_count, regions))
    covered = size < LIMITED_FROM or 2 * max(areas) <= size * size
    return covered and areas.count(1) <= one_cell_limit(size, tier)
