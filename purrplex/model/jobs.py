"""Long work is a generator, so that its caller can pause it, overtake it or drop it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# A job yields every few milliseconds of work: None, or a JSON value that reports its progress.
Job: TypeAlias = Generator[object, None, T]


def finish(job: Job[T]) -> T:
    """Run a job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: T = end.value
        return result
