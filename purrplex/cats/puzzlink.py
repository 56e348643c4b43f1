"""Reads a puzz.link address of a Star Battle, which is the same puzzle as cats."""

import re

from purrplex.cats.board import LARGEST
from purrplex.cats.counting import QUOTAS
from purrplex.model.words import Refusal
from purrplex.reading.spelling import Table

# starbattle/<width>/<height>/<stars>/<borders in base 32>
_ADDRESS = re.compile(r"\bstarbattle(?:_edit|_play)?/(?:v:\w*/)?(\d{1,3})/(\d{1,3})/(\d{1,3})/([0-9a-v]*)")
_BITS_A_DIGIT = 5


def stars(text: str) -> int | None:
    address = _ADDRESS.search(text)
    return int(address[3]) if address else None


def regions(text: str) -> Table | None:
    """A label for each cell, or None if the text holds no such address."""
    address = _ADDRESS.search(text)
    if not address:
        return None
    size, height, count = map(int, address.groups()[:3])
    if count not in (1, *QUOTAS.values()):
        raise Refusal("reading.stars", count=count)
    if size != height:
        raise Refusal("reading.not-square", count=height, width=size)
    if size > LARGEST:
        raise Refusal("reading.too-large", most=LARGEST)
    # Two runs of bits, each padded to whole digits: the upright borders, then the level ones.
    run = -(-size * (size - 1) // _BITS_A_DIGIT) * _BITS_A_DIGIT
    bits = "".join(f"{int(digit, 32):05b}" for digit in address[4])
    if not size or len(bits) != 2 * run:
        raise Refusal("link.damaged")
    across = [(cell, cell + 1) for cell in range(size * size) if (cell + 1) % size]
    down = [(cell, cell + size) for cell in range(size * (size - 1))]
    labels = list(range(size * size))
    for pairs, borders in ((across, bits[:run]), (down, bits[run:])):
        for (one, other), border in zip(pairs, borders, strict=False):
            kept, merged = labels[one], labels[other]
            if border == "0" and kept != merged:
                labels = [kept if label == merged else label for label in labels]
    return [[str(label) for label in labels[row * size : (row + 1) * size]] for row in range(size)]
