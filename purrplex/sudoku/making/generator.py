"""Makes a draft: fill a grid at random, take clues out while it stays unique, then hold it to its tier."""

from typing import NamedTuple, TypeAlias

from purrplex.model.jobs import Job
from purrplex.model.puzzle import Draft
from purrplex.model.streams import Stream
from purrplex.model.tiers import Tier
from purrplex.sudoku.board import rows_of
from purrplex.sudoku.solving.candidates import BITS, EMPTY_GRID, Position, digits_of, position_of, starved
from purrplex.sudoku.solving.hits import Rule
from purrplex.sudoku.solving.logic import simplest_hits
from purrplex.sudoku.solving.rating import HARD_RANK
from purrplex.sudoku.solving.rules import CHAINS, RULES, SINGLES, up_to
from purrplex.sudoku.solving.solver import explore, settle

Group: TypeAlias = tuple[int, ...]  # clues that come and go together

_CENTRE = 40
_DIGS_A_GRID = 6
_SCANNING = RULES[:2]  # all that a beginner uses: the last cell of a house, the only place in a box
_SINGLES = up_to(SINGLES)


class Recipe(NamedTuple):
    clues: int
    deepest: int  # digging goes down to this many, where a hard spot is likelier, and then puts some back
    too_weak: tuple[Rule, ...]  # rules that must get stuck
    enough: tuple[Rule, ...]  # rules that must finish
    symmetric: bool = True


RECIPES: dict[Tier, Recipe] = {
    "easy": Recipe(45, 45, (), _SCANNING),
    "medium": Recipe(37, 29, _SCANNING, _SINGLES),
    "hard": Recipe(30, 24, _SINGLES, up_to(HARD_RANK)),
    # Few symmetric patterns get down to 25 clues.
    "expert": Recipe(25, 24, up_to(HARD_RANK), up_to(CHAINS), symmetric=False),
}


def draft_by(recipe: Recipe, stream: Stream) -> Job[Draft | None]:
    answer, order = full_grid(stream.fork("answer")), stream.fork("order")
    for _ in range(_DIGS_A_GRID):
        if clues := choose_clues(answer, recipe, order):
            return draft_of(clues, answer)
        yield None
    return None


def draft_of(clues: list[int], answer: list[int]) -> Draft:
    return Draft(rows_of(digits_of(clues)), [], rows_of(digits_of(answer)))


def choose_clues(answer: list[int], recipe: Recipe, stream: Stream) -> list[int] | None:
    groups: list[Group]
    if recipe.symmetric:
        fixed = [answer[_CENTRE]] * (recipe.clues % 2)
        groups = stream.shuffled((answer[cell], answer[-1 - cell]) for cell in range(_CENTRE))
    else:
        fixed, groups = [], _digit_by_digit(answer, stream)
    clues, removed = dig(fixed, groups, recipe.deepest)
    if len(clues) > recipe.clues or finishes(clues, recipe.too_weak):
        return None
    for group in removed:
        if len(clues) < recipe.clues and not finishes([*clues, *group], recipe.too_weak):
            clues += group
    if len(clues) < recipe.clues or not finishes(clues, recipe.enough):
        return None
    return clues


def full_grid(stream: Stream) -> list[int]:
    """The candidates of a solved grid in reading order. Any grid can come out."""
    placed: list[int] = []
    any(explore(EMPTY_GRID, placed, stream.shuffled))
    return sorted(placed)


def _digit_by_digit(answer: list[int], stream: Stream) -> list[Group]:
    """A random order that thins all digits evenly, which leaves fewer easy ways in."""
    shuffled = stream.shuffled(answer)
    by_digit = [[clue for clue in shuffled if clue % 9 == digit] for digit in range(9)]
    return [(clue,) for layer in zip(*by_digit, strict=True) for clue in stream.shuffled(layer)]


def dig(fixed: list[int], groups: list[Group], fewest: int) -> tuple[list[int], list[Group]]:
    """Take out each group unless that allows a second solution. Gives the clues left and the groups taken."""
    # What the groups after each one leave of the grid, so that no position is built from all its clues.
    later: list[Position] = [EMPTY_GRID]
    for group in reversed(groups[1:]):
        later.append(position_of(group, later[-1]))
    clues, removed, kept = list(fixed), [], position_of(fixed)
    count = len(fixed) + sum(map(len, groups))
    for group in groups:
        without = kept & later.pop()
        if count > fewest and not has_rival(without, group):
            removed.append(group)
            count -= len(group)
        else:
            clues += group
            kept = position_of(group, kept)
    return clues, removed


def has_rival(position: Position, group: Group) -> bool:
    """The board was unique with the group, so a second solution has to differ in one of its cells."""
    for clue in group:
        barred = position ^ BITS[clue]
        if not starved(barred) and True in explore(barred, []):  # most clues need no search
            return True
    return False


def finishes(clues: list[int], rules: tuple[Rule, ...]) -> bool:
    """Whether the first few rules solve a board that is known to have one solution."""
    position, quick = position_of(clues), len(rules) >= len(_SINGLES)
    harder = rules[len(_SINGLES) :] if quick else rules
    # `settle` places the same singles, many times faster with no reasons kept.
    while position := settle(position, []) if quick else position:
        if not (found := simplest_hits(position, harder, proved=lambda: True)):
            return False
        for hit in found[1]:
            position &= hit.leaves
    return True
