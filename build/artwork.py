"""The font and the icons."""

from pathlib import Path

from build.steps import ROOT, cached, node

NUNITO = ROOT / "node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
CHARACTERS = "".join(map(chr, range(32, 127))) + "×·‘’“”…–→←↑↓"
LIGHTEST, BOLDEST = 600, 800
ICON = ROOT / "web" / "icon.svg"


def font() -> bytes:
    return cached("font", [Path(__file__)], _subset)["font.woff2"]


def icons() -> dict[str, bytes]:
    drawn = cached("icons", [ICON, ROOT / "build/node/icons.js"], lambda out: node("icons.js", ICON, out))
    return drawn | {ICON.name: ICON.read_bytes()}


def _subset(out: Path) -> None:
    # fontTools is slow to import, and most builds find the font in the cache.
    from fontTools import varLib
    from fontTools.designspaceLib import DesignSpaceDocument
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    nunito = TTFont(NUNITO, recalcTimestamp=False)
    subsetter = Subsetter(Options(layout_features=["kern"], hinting=False))
    subsetter.populate(text=CHARACTERS)
    subsetter.subset(nunito)
    # Nunito has a master between these weights. Going straight from one to the other saves a third.
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="weight", tag="wght", minimum=LIGHTEST, default=LIGHTEST, maximum=BOLDEST)
    for weight in (LIGHTEST, BOLDEST):
        master = instantiateVariableFont(nunito, {"wght": weight})
        space.addSourceDescriptor(font=master, location={"weight": weight})
    subset = varLib.build(space)[0]
    subset.flavor, subset.recalcTimestamp = "woff2", False
    subset.save(out / "font.woff2")
