"""Draws on a page, in shades of grey. The origin is at the top left, and y grows downward."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from purrplex.printing.lettering import coded, runs, width_of

Point: TypeAlias = tuple[float, float]
# One point to draw a line to, or three for a Bézier curve.
Path: TypeAlias = Sequence[tuple[float, ...]]
Align: TypeAlias = Literal["left", "centre", "right"]

BLACK, WHITE = 0.0, 1.0
CAP_HEIGHT = 0.72  # of the type size

_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Pen:
    """Places and type sizes are in the pen's own unit. Line widths are always in points."""

    def __init__(self, page: list[str], left: float, top: float, unit: float = 1) -> None:
        self._page = page  # PDF operators, where y grows upward
        self._left, self._top = left, top
        self.unit = unit

    def at(self, x: float, y: float, unit: float = 1) -> "Pen":
        """A pen on the same page with its origin here, and this many of our units to its one."""
        return Pen(self._page, self._left + x * self.unit, self._top - y * self.unit, unit * self.unit)

    def stroke(self, paths: Iterable[Path], width: float, shade: float = BLACK) -> None:
        self._page.append(f"{width:.2f} w {shade} G {self._trace(paths)} S")

    def fill(self, paths: Iterable[Path], shade: float = BLACK) -> None:
        self._page.append(f"{shade} g {self._trace(paths)} f")

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        align: Align = "left",
        bold: bool = False,
        shade: float = BLACK,
    ) -> None:
        """Text whose capitals are centred on the height y."""
        start = self._place(x - width_of(text, size) * _BEFORE[align], y + size * CAP_HEIGHT / 2)
        points = size * self.unit
        shown = [
            f"/{'Bold' if bold else 'Plain'} {points:.2f} Tf 0 Tr <{coded(run, latin)}> Tj"
            if latin
            # Song has no bold, so its outline is drawn too.
            else f"/Chinese {points:.2f} Tf {2 * bold} Tr <{coded(run)}> Tj"
            for latin, run in runs(text)
        ]
        self._page.append(f"{shade} g {shade} G {points / 50:.2f} w BT {start} Td {' '.join(shown)} ET")

    def _place(self, x: float, y: float) -> str:
        return f"{self._left + x * self.unit:.2f} {self._top - y * self.unit:.2f}"

    def _trace(self, paths: Iterable[Path]) -> str:
        return " ".join(
            " ".join(map(self._place, step[::2], step[1::2]))
            + (" c" if step[2:] else " l" if index else " m")
            for path in paths
            for index, step in enumerate(path)
        )


def box(left: float, top: float, right: float, bottom: float) -> Path:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def oval(x: float, y: float, across: float, down: float) -> Path:
    """Two curves, which is near enough for an eye."""
    above, below = y - down * 4 / 3, y + down * 4 / 3
    left, right = x - across, x + across
    return [(left, y), (left, above, right, above, right, y), (right, below, left, below, left, y)]
