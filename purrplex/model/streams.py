"""Seeded random streams that give the same integers in CPython and in Pyodide."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import chain, count
from struct import Struct
from typing import TypeVar

T = TypeVar("T")

_WORDS = Struct("<16I")


class Stream:
    """BLAKE2b in counter mode. A fork depends on its name alone, never on what was drawn before."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        key = seed.encode(errors="backslashreplace")
        blocks = (_WORDS.unpack(blake2b(b"%d:%b" % (block, key)).digest()) for block in count())
        self._word = chain.from_iterable(blocks).__next__

    def fork(self, name: str) -> "Stream":
        return Stream(f"{self._seed}/{name}")

    def below(self, bound: int) -> int:
        """An integer from 0 up to, but not including, a bound of at most 2**32."""
        word: int = self._word()
        return (word * bound) >> 32

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        word = self._word
        return sorted(items, key=lambda _: word())
