"""Paints seeded screenshots with Pillow, in the manner of several games, with all that gets in the way."""

from io import BytesIO
from math import cos, pi, sin
from random import Random

from PIL import Image, ImageDraw, ImageFont, ImageOps

from tests.cats.picture import scenes

STYLES = ("ruled", "uneven", "tiles", "dark", "paper", "flat")
SCREENS = [(1170, 2532), (1080, 2400), (750, 1334), (1920, 1080), (1440, 900), (2560, 1440), (820, 1180)]
SPRITE = 160


def screenshot(style, seed, size=None):
    """The bytes of a picture file, and the rows and marks that it shows."""
    rng = Random(f"{style}/{seed}")
    size = size or rng.choice(scenes.SIZES)
    regions, cats = scenes.board(rng, size, split=style != "paper" and rng.random() < 0.2)
    marks = scenes.progress(rng, size, cats)
    width, height = rng.choice(SCREENS)
    side = round(width * rng.uniform(0.8, 0.97) if height > width else height * rng.uniform(0.4, 0.8))
    side = min(max(side, round(size * 19 * max(width, height) / 1200)), min(width, height) - 20)
    board = paint_board(rng, style, size, regions, marks, side)
    left = (width - side) // 2 if height > width else rng.randrange(width - side)
    top = round((height - side) * rng.uniform(0.2, 0.7))
    dark = style == "dark" or rng.random() < 0.25
    page = _page(rng, width, height, dark, (left, top, left + side, top + side), card=style == "tiles")
    page.paste(board, (left, top), board)
    if rng.random() < 0.25:
        spare = [rng.choice([-2, 0, 0, 3, 12]) for _ in range(4)]
        page = page.crop((left - spare[0], top - spare[1], left + side + spare[2], top + side + spare[3]))
    return saved(rng, page), scenes.rows_of(regions, size), marks


def saved(rng, page):
    file = BytesIO()
    kind = rng.choice(["PNG", "PNG", "JPEG", "JPEG", "WEBP"])
    page.save(file, kind, quality=rng.randint(55, 92), compress_level=1, method=0)
    return file.getvalue()


def paint_board(rng, style, size, regions, marks, side):
    image = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(image)
    colours = scenes.palette(rng, size, dark=style == "dark", alike=rng.random() < 0.3)
    if style == "paper":
        colours = [rng.choice([(255, 255, 255), (250, 247, 238)])] * size
    ink = rng.choice([(0, 0, 0), (43, 36, 48), (51, 51, 51)])
    if style == "dark":
        ink = rng.choice([(235, 235, 240), (8, 8, 12)])
    thin = max(round(min(side / 400, side / size / 25) * rng.uniform(0.6, 1.4)), 1)
    thick = thin * rng.choice([2, 3, 3]) + rng.choice([0, 1])
    frame = 0 if style in ("tiles", "flat") else thick
    pitch = (side - frame) / size
    at = [round(frame / 2 + index * pitch) for index in range(size + 1)]
    gap, radius = round(pitch * rng.uniform(0.02, 0.07)) or 1, pitch * rng.uniform(0.05, 0.22)
    for cell, region in enumerate(regions):
        row, column = divmod(cell, size)
        left, top, right, bottom = at[column], at[row], at[column + 1] - 1, at[row + 1] - 1
        if style == "tiles":
            pen.rounded_rectangle((left + gap, top + gap, right - gap, bottom - gap), radius, colours[region])
        else:
            pen.rectangle((left, top, right, bottom), colours[region])
    if frame:
        _rule(rng, image, style, at, regions, ink, thin, thick)
    mark_ink = (240, 240, 240) if style == "dark" else ink
    sprites = {scenes.CROSS: _cross(rng, style, mark_ink), scenes.PIECE: _piece(rng, style, mark_ink)}
    sprites = {
        value: sprite.resize((round(pitch * share),) * 2, Image.Resampling.LANCZOS)
        for value, (sprite, share) in sprites.items()
    }
    for cell, value in marks.items():
        row, column = divmod(cell, size)
        corner = [(at[index] + at[index + 1] - sprites[value].width) // 2 for index in (column, row)]
        image.alpha_composite(sprites[value], tuple(corner))
    return image


def _rule(rng, image, style, at, regions, ink, thin, thick):
    size = len(at) - 1
    pen = ImageDraw.Draw(image, "RGBA")
    hairlines = Image.new("RGBA", image.size)
    fine = ImageDraw.Draw(hairlines)
    hair = (*ink, rng.choice([255, 255, 120, 60]))
    dash = rng.choice([0, 0, 2 * thin, 4 * thin]) if style == "paper" else 0
    for line in at[1:-1]:
        for upright in (True, False):
            width = thin + rng.choice([0, 0, 1]) if style == "uneven" else thin
            for start in range(0, image.width, 2 * dash or image.width):
                ends = [(line, start), (line, start + (dash or image.width) - 1)]
                fine.line([end if upright else end[::-1] for end in ends], hair, width)
    image.alpha_composite(hairlines)
    if style == "paper" or rng.random() < (0.3 if style == "uneven" else 0.85):
        for cell, region in enumerate(regions):
            row, column = divmod(cell, size)
            left, top, right, bottom = at[column], at[row], at[column + 1], at[row + 1]
            if column and regions[cell - 1] != region:
                pen.line((left, top - thick // 2, left, bottom + thick // 2), ink, thick)
            if row and regions[cell - size] != region:
                pen.line((left - thick // 2, top, right + thick // 2, top), ink, thick)
    pen.rectangle((0, 0, image.width - 1, image.height - 1), outline=ink, width=thick + rng.choice([0, thin]))


def _cross(rng, style, ink):
    sprite = Image.new("RGBA", (SPRITE, SPRITE))
    pen = ImageDraw.Draw(sprite)
    if style == "paper" and rng.random() < 0.4:
        pen.ellipse((0, 0, SPRITE, SPRITE), ink)
        return sprite, rng.uniform(0.14, 0.22)
    bold = style == "tiles"
    colour = "white" if bold else (*ink, rng.choice([255, 255, 150]))
    stroke = rng.randint(28, 42) if bold else rng.randint(14, 28)
    near, far = stroke // 2, SPRITE - stroke // 2
    for ends in (((near, near), (far, far)), ((near, far), (far, near))):
        pen.line(ends, colour, stroke)
        for end in ends:
            pen.circle(end, stroke / 2, colour)
    return sprite, rng.uniform(0.5, 0.68) if bold else rng.uniform(0.22, 0.55)


def _piece(rng, style, ink):
    sprite = Image.new("RGBA", (SPRITE, SPRITE))
    pen = ImageDraw.Draw(sprite)
    kind = {"tiles": "cat", "paper": "star"}.get(style) or rng.choice(["crown", "crown", "cat", "star"])
    if kind == "star":
        tips = [(80 if step % 2 == 0 else 33, step * pi / 5) for step in range(10)]
        pen.polygon([(80 + reach * sin(turn), 84 - reach * cos(turn)) for reach, turn in tips], ink)
        return sprite, rng.uniform(0.5, 0.8)
    if kind == "crown":
        colour = rng.choice([ink, ink, (232, 176, 30)])
        points = [(22, 120), (2, 44), (50, 78), (80, 14), (110, 78), (158, 44), (138, 120)]
        pen.polygon(points, colour, ink, 5)
        pen.rectangle((22, 130, 138, 146), colour, ink, 5)
        return sprite, rng.uniform(0.42, 0.7)
    fur = rng.choice([(40, 36, 40), (255, 250, 240), (240, 160, 70)])
    for ear in ([(8, 70), (14, 4), (70, 34)], [(152, 70), (146, 4), (90, 34)]):
        pen.polygon(ear, fur, (30, 26, 30), 4)
    pen.ellipse((0, 26, 159, 156), fur, (30, 26, 30), 4)
    pen.ellipse((48, 96, 112, 150), "white")
    for x in (48, 112):
        pen.circle((x, 84), 14, "white")
        pen.circle((x, 84), 8, "black")
    return sprite, rng.uniform(0.7, 0.86) if style == "tiles" else rng.uniform(0.55, 0.75)


def _page(rng, width, height, dark, board, card):
    """A status bar, text, rows of buttons and small pictures of the rules, on a plain or graded ground."""

    def ground():
        return tuple(rng.randint(10, 60) if dark else rng.randint(215, 255) for _ in range(3))

    first = ground()
    ramp = Image.linear_gradient("L").rotate(rng.choice([0, 90])).resize((width, height))
    page = ImageOps.colorize(ramp, first, rng.choice([first, ground(), (150, 110, 200)]))
    pen = ImageDraw.Draw(page)
    unit = min(width, height) // 26
    text = (225, 225, 230) if dark else (40, 40, 40)
    font = ImageFont.load_default(unit * 0.8)
    pen.rectangle((0, 0, width, 2 * unit), ground())
    pen.text((unit, unit // 2), "9:41   Level 63   Score 1200   lll 5G", text, font)
    left, top, right, bottom = board
    for line in range(rng.randint(0, 6)):
        words = "Place one in each row, column and colour. None may touch, not even at a corner."
        pen.text((rng.choice([left, unit]), bottom + (4 + 1.2 * line) * unit), words, text, font)
    count = rng.randint(2, 6)
    step = (right - left) / count
    for index in range(count):
        x = left + index * step
        button = (x, bottom + unit, x + step - unit / 2, bottom + 3 * unit)
        pen.rounded_rectangle(button, unit / 2, ground(), text, rng.choice([0, 2]))
        pen.text((x + unit / 2, bottom + 1.5 * unit), "Undo", text, font)
        for tile in range(9):
            corner = (x + tile % 3 * unit * 0.8, top - 4 * unit + tile // 3 * unit * 0.8)
            pen.rectangle((corner, (corner[0] + unit * 0.7, corner[1] + unit * 0.7)), (190, 150, 120))
    edge = unit // 2
    surround = (left - edge, top - edge, right + edge, bottom + edge)
    pen.rounded_rectangle(surround, edge, ((24, 24, 28) if dark else "white") if card else first)
    return page
