"""Where each region may grow. The two lowest tiers plan their solve first, and grow inside that plan."""

from typing import NamedTuple

from purrplex.cats.grid import Mask
from purrplex.cats.making.sketch import Sketch
from purrplex.model.streams import Stream
from purrplex.model.tiers import Tier


class Plan(NamedTuple):
    allowed: list[Mask]  # for each region, the cells that it may take
    safe: list[Mask]  # those on which its cat is known not to stand, in any solution


def plan_for(sketch: Sketch, tier: Tier, stream: Stream) -> Plan:
    grid = sketch.grid
    # Any open cell that a starter's region took would be lost to the puzzle.
    allowed = [sketch.ruled_out if cat & sketch.starters else grid.everything for cat in sketch.cats]
    plan = Plan(allowed, [sketch.ruled_out] * grid.size)
    if tier in ("tutorial", "easy"):
        _plan_cascade(plan, sketch, 2 + stream.below(grid.size // 2) if tier == "easy" else 0, stream)
    return plan


def _plan_cascade(plan: Plan, sketch: Sketch, lines: int, stream: Stream) -> None:
    """Order the one-cell regions, and allow each only cells that those before it will have cleared.

    Its cat is then the last open cell. A few may instead grow along one line, which they clear.
    """
    grid, closed, answer = sketch.grid, sketch.ruled_out, sum(sketch.cats)
    waiting = {
        number: cat.bit_length() - 1
        for number, cat in enumerate(sketch.cats)
        if sketch.regions[number] == cat and not cat & sketch.starters
    }
    while waiting:
        ready = [number for number, cell in waiting.items() if grid.sides[cell] & closed & ~answer]
        number = ready[0] if ready else next(iter(waiting))
        along_line = lines and (stream.below(len(waiting)) < lines or (not ready and stream.below(5)))
        cell = waiting.pop(number)
        plan.allowed[number] = plan.safe[number] = closed
        if along_line:
            lines -= 1
            closed |= stream.choice((grid.rows[cell // grid.size], grid.columns[cell % grid.size]))
            plan.allowed[number] = closed
        else:
            closed |= grid.reach[cell]
