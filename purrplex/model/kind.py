"""What sort of puzzle one is."""

from typing import NamedTuple

from purrplex.model.tiers import Tier

CLASSIC = "classic"  # the variant of a puzzle that names none


class Kind(NamedTuple):
    game: str
    variant: str
    size: int
    tier: Tier | None  # None where the rules cannot finish the board
