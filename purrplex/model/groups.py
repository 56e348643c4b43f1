"""Groups: sets of cells that can hold a value only so many times. With them the shell sees clashes alone."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict


class Family(NamedTuple):
    """All of a board's groups of one kind, such as its rows."""

    kind: str
    groups: Sequence[list[int]]
    capacity: int = 1


class GroupKind(TypedDict):
    kind: str
    capacity: int
    count: int  # of the groups that it covers, next after those of the kind before


class Groups(TypedDict):
    groups: list[list[int]]
    groupKinds: list[GroupKind]


def grouped(*families: Family) -> Groups:
    return Groups(
        groups=[group for family in families for group in family.groups],
        groupKinds=[
            GroupKind(kind=kind, capacity=capacity, count=len(groups)) for kind, groups, capacity in families
        ],
    )
