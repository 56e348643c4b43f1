"""The plainest picture of a board, for a test to save or spoil."""

from random import Random

from PIL import Image, ImageDraw

from tests.cats.picture import scenes

ROWS = ["ABBBBB", "AACCDD", "ACCDDD", "CCCCDD", "CCCEED", "EEEEFF"]  # it has one solution
COLOURS = dict(zip("ABCDEFG", scenes.palette(Random(0), 7), strict=True))
CELL, BORDER = 50, 40


def drawn(rows=ROWS, colours=COLOURS, cell=CELL):
    image = Image.new("RGB", (len(rows[0]) * cell + 2 * BORDER, len(rows) * cell + 2 * BORDER), "white")
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            x, y = BORDER + column * cell, BORDER + row * cell
            ImageDraw.Draw(image).rectangle((x, y, x + cell, y + cell), colours[letter], "black")
    return image
