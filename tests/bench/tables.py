"""Figures and Markdown tables. A target is (median, p95, worst), with None where it is silent."""

from math import ceil
from statistics import median

MISSED = " ✗"


def number(value):
    return f"{value:.1f}" if value < 9.95 else f"{value:,.0f}"


def p95(times):
    """By nearest rank, so it is a time that was seen: the worst of fewer than 20."""
    return sorted(times)[ceil(0.95 * len(times)) - 1]


def spread(times, target=()):
    """Median / p95, and the worst where the target limits that."""
    if not times:
        return "no sample"
    figures = [median(times), p95(times), max(times)][: max(2, len(target))]
    missed = any(limit and figure > limit for figure, limit in zip(figures, target, strict=False))
    return " / ".join(map(number, figures)) + MISSED * missed


def limits(target):
    return " / ".join(number(limit) if limit else "–" for limit in target)


def table(title, heads, rows):
    lines = [heads, ["---", *["---:"] * (len(heads) - 1)], *rows]
    return "\n".join([f"### {title}", "", *(f"| {' | '.join(map(str, line))} |" for line in lines)])
