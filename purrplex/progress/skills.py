"""How each rule has gone for a player, from the reviews of their wins."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypedDict


class Win(TypedDict):
    skills: dict[str, list[int]]  # as its review gave them
    hints: list[str]  # the rule of each


class Skill(TypedDict):
    lesson: str
    met: int
    seconds: float  # each time, on average
    hints: int


class Skills(TypedDict):
    rows: list[Skill]  # in the order of the course
    weakest: str | None


def skills_of(lessons: Mapping[str, str], wins: Iterable[Win]) -> Skills:
    """`lessons` has the lesson of each rule. The weakest was hinted most often, or else took longest."""
    met, spent, hints = Counter[str](), Counter[str](), Counter[str]()
    for win in wins:
        own_met = Counter({lesson: sum(figures[:1]) for lesson, figures in win["skills"].items()})
        own_hints = Counter(lessons[rule] for rule in win["hints"] if rule in lessons)
        spent.update({lesson: sum(figures[1:]) for lesson, figures in win["skills"].items()})
        hints += own_hints
        # A review names only the hardest rule on the way to a piece, so a hint may be the only sign of one.
        met += own_met | own_hints
    rows = [
        Skill(lesson=name, met=met[name], seconds=round(spent[name] / met[name] / 1000, 1), hints=hints[name])
        for name in dict.fromkeys(lessons.values())
        if met[name]
    ]
    weakest = max(rows, key=lambda row: (row["hints"] / row["met"], row["seconds"]), default=None)
    return Skills(rows=rows, weakest=weakest["lesson"] if weakest else None)
