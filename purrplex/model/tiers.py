"""The five grades that all games share."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

Tier: TypeAlias = Literal["tutorial", "easy", "medium", "hard", "expert"]

TIERS: tuple[Tier, ...] = get_args(Tier)


def by_nearness(wanted: Tier, tiers: Iterable[Tier]) -> list[Tier]:
    """The tiers from the nearest to the farthest, the easier first among equals."""
    return sorted(tiers, key=lambda tier: (abs(TIERS.index(tier) - TIERS.index(wanted)), TIERS.index(tier)))
