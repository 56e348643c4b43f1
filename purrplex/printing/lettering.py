"""Measures and wraps text in the two typefaces that PDF readers supply: Helvetica, and Song for Chinese."""

import re
from itertools import groupby

# In thousandths of the type size. Bold digits, T and F are as wide; other bold text is never measured.
_BY_WIDTH = {
    191: "'",
    222: "ijl’",
    278: " !,./:;Ift·",
    333: "()-r“”",
    500: "Jcksvxyz",
    556: "0123456789?Labdeghnopqu",
    584: "+=×",
    611: "FTZ",
    667: "&ABEKPSVXY",
    722: "CDHNRUw",
    778: "GOQ",
    833: "Mm",
    944: "W",
}
HELVETICA = {letter: width for width, letters in _BY_WIDTH.items() for letter in letters}
FULL_WIDTH = 1000
_WIN_ANSI = str.maketrans("’“”", "\x92\x93\x94")  # where it differs from Latin-1

# A line may break at a space or beside a Chinese character, but not before closing punctuation.
_UNBREAKABLE = re.compile(r"[“（]?(?:[!-~’×]+|\S)[”，。、；：）,.]* *")


def width_of(text: str, size: float) -> float:
    return sum(HELVETICA.get(letter, FULL_WIDTH) for letter in text) * size / 1000


def runs(text: str) -> list[tuple[bool, str]]:
    """The text in pieces, each with whether Helvetica has its characters."""
    return [(latin, "".join(letters)) for latin, letters in groupby(text, HELVETICA.__contains__)]


def coded(text: str, latin: bool = False) -> str:
    """Text in hexadecimal, a byte a character for Helvetica and else two."""
    return (
        text.translate(_WIN_ANSI).encode("latin-1").hex()
        if latin
        else "".join(f"{ord(one):04x}" for one in text)
    )


def wrapped(text: str, size: float, room: float) -> list[str]:
    lines = [""]
    for word in _UNBREAKABLE.findall(text):
        if width_of(lines[-1] + word.rstrip(), size) > room:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]
