"""Seeded web pages that show a board, for a real browser to draw. They share no drawing with painted.py."""

from io import BytesIO
from random import Random

from PIL import Image

from tests.cats.picture import painted, scenes

STYLES = ("queens", "clone", "meow", "battle", "glossy", "neon", "conflict", "faded", "reused", "lettered")
# CSS width, height and device pixels to each.
DEVICES = [(390, 844, 3), (360, 800, 2), (412, 915, 2.625), (1440, 900, 1), (1366, 768, 1), (1536, 864, 1.25)]
PASTELS = "bba3e2 ffc992 96beff b3dfa0 dfdfdf ff7b60 e6f388 b9b29e dfa0bf a3d2d8 62efea ff93f3"
CANDIES = "f2a66e 4e9a5f d3b23b b8d2ee 4fafb8 efa6e4 f2de8c 9c6f49 a6d98a 8c7fe0 cb6f98 5076a5"
CROWN = "M4 17 2 6l6 5 4-8 4 8 6-5-2 11zM4 19h16v2.5H4z"
CAT = (
    '<path d="M2 11 2.5 1 9 5h6l6.5-4L22 11c3 8-3 12-10 12S-1 19 2 11" fill="#2c2a30"/>'
    '<path d="M12 10c2 5 7 6 6 10-3 3-9 3-12 0-1-4 4-5 6-10" fill="#fff"/>'
    '<g fill="#fff"><circle cx="7" cy="12" r="2.6"/><circle cx="17" cy="12" r="2.6"/></g>'
    '<circle cx="7.3" cy="12" r="1.5"/><circle cx="16.7" cy="12" r="1.5"/>'
    '<circle cx="12" cy="16" r="1" fill="pink"/>'
)
PAGE = """<!doctype html><meta charset="utf-8"><style>
* {{box-sizing: border-box}} body {{margin: 0; min-height: 100vh; font: 15px sans-serif; {body}}}
header {{display: flex; justify-content: space-between; padding: 14px; border-bottom: 1px solid #8885}}
main {{display: flex; justify-content: center; gap: 28px; padding-top: {above}px}}
aside {{width: 260px; display: {aside}}} aside p {{padding: 14px; margin: 0 0 8px; border: 1px solid #8886}}
nav {{display: flex; gap: 10px; margin: 14px 0}}
button {{flex: 1; padding: 11px; border-radius: 22px; border: 1px solid #888;
  background: #8882; color: inherit}}
#board {{display: grid; width: {side}px; height: {side}px;
  grid-template: repeat({size}, 1fr) / repeat({size}, 1fr);
  font-size: {pitch}px; {board}}}
#board > div {{position: relative; {cell}}}
#board span {{position: absolute; inset: 0; display: flex; align-items: center; justify-content: center}}
</style><header><b>9:41</b><span>Puzzle No. 412</span><span>5G ▮▮▮ 87%</span></header>
<main><section style="width: {side}px">
<nav><button>⏱ 1:07</button><button>Clear</button><button>⚙</button></nav>
<div id="board">{cells}</div><nav><button>Undo</button><button>Hint</button></nav>
<p><b>How to play</b><br>Put one in each row, column and colour. Tap once for an X and twice for a piece.</p>
</section><aside>{news}</aside></main>"""


def screenshot(browser, style, seed):
    """The bytes of a picture file, and the rows and marks that it shows."""
    rng = Random(f"{style}/{seed}")
    size = rng.choice(scenes.SIZES)
    regions, cats = scenes.board(rng, size, split=style not in ("battle", "reused") and rng.random() < 0.15)
    marks = scenes.progress(rng, size, cats)
    width, height, scale = rng.choice(DEVICES)
    side = width - rng.randint(16, 48) if width < height else max(rng.randint(380, 560), 26 * size)
    look = _look(rng, style, size)
    cells = "".join(_cell(look, regions, cell, size, marks.get(cell)) for cell in range(size * size))
    html = PAGE.format(
        **look,
        above=rng.randint(0, 120 if width < height else 30),
        aside="none" if width < height else "block",
        side=side,
        size=size,
        pitch=side / size,
        cells=cells,
        news="<p>More games to try today</p>" * 8,
    )
    with browser.new_context(
        viewport={"width": width, "height": height}, device_scale_factor=scale
    ) as context:
        page = context.new_page()
        page.set_content(html)
        shot = (page.locator("#board") if rng.random() < 0.2 else page).screenshot()
    return painted.saved(rng, Image.open(BytesIO(shot)).convert("RGB")), scenes.rows_of(regions, size), marks


def _svg(inner, share):
    return f'<svg viewBox="0 0 24 24" style="width: {share}em">{inner}</svg>'


def _cross(colour, stroke, share):
    path = (
        f'<path d="M4 4 20 20M20 4 4 20" stroke="{colour}" stroke-width="{stroke}" stroke-linecap="round"/>'
    )
    return _svg(path, share)


def _glyph(text, share, colour):
    return f'<i style="font: {share}em/1 sans-serif; color: {colour}">{text}</i>'


def _look(rng, style, size):
    def colours(named="", dark=False):
        if size <= len(named.split()):
            return [f"#{colour}" for colour in rng.sample(named.split(), size)]
        return [f"rgb{colour}" for colour in scenes.palette(rng, size, dark, alike=rng.random() < 0.2)]

    light, dark = "background: #f4f2ee; color: #222", "background: #1b1f23; color: #eee"
    looks = {
        "queens": lambda: {
            "body": rng.choice([light, dark]),
            "board": "border: 3px solid #000; border-radius: 6px; overflow: hidden",
            "cell": "border: solid #000a; border-width: 0 1px 1px 0",
            "border": rng.choice(["border-{side}: 1.5px solid #000;", "border-{side}: 2px solid #000;", ""]),
            "fills": colours(PASTELS),
            "signs": [_cross("#000", 3, 0.26), _svg(f'<path d="{CROWN}"/>', 0.55)],
        },
        "clone": lambda: {
            "body": rng.choice(["background: #f6f0e0", "background: #2d5d72; color: #dff"]),
            "board": "border: 2px solid #000",
            "cell": "border: 1px solid #000",
            "border": "border-{side}-width: 2px;",
            "fills": colours(PASTELS),
            "signs": [_glyph(rng.choice("×✕✖x"), 0.5, "#222"), _glyph(rng.choice("♛♕👑"), 0.62, "#000")],
        },
        "meow": lambda: {
            "body": "background: linear-gradient(#f7f2ee, #f3e3d6); color: #8a5a5a",
            "board": f"gap: {rng.uniform(0.06, 0.11)}em; padding: 8px; border-radius: 14px; background: #fff;"
            "box-shadow: 0 4px 16px #0002",
            "cell": f"border-radius: {rng.randint(8, 20)}%",
            "border": "",
            "fills": colours(CANDIES),
            "signs": [_cross("#fff", 4.6, 0.66), _svg(CAT, rng.uniform(0.68, 0.8))],
        },
        "battle": lambda: {
            "body": "background: #fff",
            "board": "border: 3px solid #000",
            "cell": f"border: {rng.choice(['solid #bbb', 'dashed #888', 'dotted #555'])};"
            "border-width: 0 1px 1px 0",
            "border": "border-{side}: 2px solid #000;",
            "fills": ["#fff"] * size,
            "signs": [_glyph(rng.choice("•×"), 0.5, "#555"), _glyph(rng.choice("★☆"), 0.8, "#000")],
        },
        "glossy": lambda: {
            "body": "color: #fff;"
            "background: radial-gradient(circle at 20% 10%, #ffd9a0, #b06ab3 60%, #4568dc)",
            "board": "gap: 3px",
            "cell": "border-radius: 22%; box-shadow: inset 0 -0.07em #0002, 0 1px 2px #0005;"
            "background-image: linear-gradient(#fff1, #0000)",
            "border": "",
            "fills": colours(),
            "signs": [_cross("#0008", 4, 0.42), _glyph(rng.choice("🐱😺👑"), 0.6, "#000")],
        },
        "neon": lambda: {
            "body": dark,
            "board": "gap: 1px; background: #111; outline: 2px solid #ccc",
            "cell": "",
            "border": rng.choice(["border-{side}: 1px solid #ddd;", ""]),
            "fills": colours(dark=True),
            "signs": [_cross("#fff9", 2.5, 0.4), _svg(f'<path d="{CROWN}" fill="#fc3"/>', 0.65)],
        },
    }
    plain = {"conflict": "queens", "faded": "meow", "reused": "clone", "lettered": "neon"}.get(style, style)
    return {**looks[plain](), "style": style, "hovered": rng.randrange(size * size)}


def _cell(look, regions, cell, size, mark):
    row, column = divmod(cell, size)
    beside = {
        "left": column > 0 and cell - 1,
        "right": column < size - 1 and cell + 1,
        "top": row > 0 and cell - size,
        "bottom": row < size - 1 and cell + size,
    }
    sides = [side for side, other in beside.items() if other is not False and regions[other] != regions[cell]]
    borders = "".join(look["border"].format(side=side) for side in sides)
    sign = f"<span>{look['signs'][mark - 1]}</span>" if mark else ""
    fill = look["fills"][regions[cell] % 4 if look["style"] == "reused" else regions[cell]]
    extra = ""
    if look["style"] == "conflict" and row == look["hovered"] % size:
        extra = "background-image: repeating-linear-gradient(135deg, #cb112d99 0 .08em, #0000 0 .2em)"
    elif look["style"] == "conflict" and cell == look["hovered"]:
        extra = "filter: brightness(0.88)"
    elif look["style"] == "faded" and mark == scenes.CROSS:
        extra = "opacity: 0.7"
    elif look["style"] == "lettered":
        corner = "position: absolute; top: 4%; left: 8%; font-size: 0.24em"
        sign += f'<b style="{corner}">{chr(65 + regions[cell])}</b>'
    return f'<div style="background-color: {fill}; {borders}{extra}">{sign}</div>'
