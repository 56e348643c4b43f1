"""The lines of a board, for any game."""

from collections.abc import Sequence

from purrplex.printing.pen import Path, Pen, box

HAIRLINE = 0.5  # points
HAIRLINE_SHADE = 0.45


def rule(pen: Pen, size: int, areas: Sequence[object]) -> None:
    """Hairlines between all cells, and bold lines around the board and between cells of different areas."""
    inner = range(1, size)
    hairlines = [[(at, 0), (at, size)] for at in inner] + [[(0, at), (size, at)] for at in inner]
    pen.stroke(hairlines, HAIRLINE, HAIRLINE_SHADE)
    bold: list[Path] = [box(0, 0, size, size)]
    for cell, area in enumerate(areas):
        row, column = divmod(cell, size)
        if column and area != areas[cell - 1]:
            bold.append([(column, row), (column, row + 1)])
        if row and area != areas[cell - size]:
            bold.append([(column, row), (column + 1, row)])
    pen.stroke(bold, min(max(0.1 * pen.unit, 1.3), 2.8))
