"""Tells what was passed over, in a sentence for each kind however long the text."""

from collections import Counter

from purrplex.model.words import Message
from purrplex.reading.spelling import PassedOver

_MOST_NAMED = 5
_LONGEST_QUOTE = 40


class Passed:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._first: dict[str, list[PassedOver]] = {}

    def add(self, passed: PassedOver) -> None:
        self._counts[passed.kind] += 1
        if self._counts[passed.kind] <= _MOST_NAMED:
            self._first.setdefault(passed.kind, []).append(passed)

    def messages(self) -> list[Message]:
        messages = []
        for kind, first in self._first.items():
            count, text = self._counts[kind], first[0].text.strip(" \t,;:")
            more = [Message("reading.more", count=count - len(first))] * (count > len(first))
            quote = text[:_LONGEST_QUOTE] + "…" * (len(text) > _LONGEST_QUOTE)
            lines = [*(passed.line for passed in first), *more]
            messages.append(Message(f"reading.passed.{kind}", count=count, lines=lines, quote=quote))
        return messages
