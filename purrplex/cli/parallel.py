"""A map over all cores that streams, and keeps the order of a map over one.

`Pool.imap` would be shorter, but it reads its input without bound and waits for ever on a worker that died.
"""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from time import perf_counter
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_JOBS = 61  # all that a process pool takes on Windows
SOLO_SECONDS = 0.1  # work that is over sooner would not pay for starting processes
BATCH_SECONDS = 0.02
BATCHES_AHEAD = 8  # for each core, so that one slow item does not leave the others idle


def cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def parallel_map(
    work: Callable[[Item], Result], items: Iterable[Item], jobs: int | None = None
) -> Iterator[Result]:
    """`map(work, items)`, with the same results before the same exception. All of them must pickle."""
    jobs = min(jobs or cores(), MOST_JOBS)
    remaining = iter(items)
    spent = 0.0
    for done, item in enumerate(remaining):
        if jobs > 1 and spent > SOLO_SECONDS:
            batch_size = 1 + int(BATCH_SECONDS * done / spent)
            yield from _pooled(work, chain([item], remaining), jobs, batch_size)
            return
        started = perf_counter()
        result = work(item)
        spent += perf_counter() - started
        yield result


def _pooled(
    work: Callable[[Item], Result], items: Iterator[Item], jobs: int, batch_size: int
) -> Iterator[Result]:
    from concurrent.futures import Future, ProcessPoolExecutor  # slow to import, and seldom needed

    pool = ProcessPoolExecutor(jobs, initializer=_follow_parent)
    pending: deque[Future[tuple[list[Result], Exception | None]]] = deque()
    try:
        more, unreadable = True, None
        while more:
            batch, unreadable = _until_fault(islice(items, batch_size))
            more = len(batch) == batch_size
            pending.append(pool.submit(_run_batch, work, batch))
            while pending and (not more or pending[0].done() or len(pending) > BATCHES_AHEAD * jobs):
                results, fault = pending.popleft().result()
                yield from results
                if fault:
                    raise fault
        if unreadable:
            raise unreadable
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive one that is killed."""
    from multiprocessing import parent_process
    from threading import Thread

    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=leave_with_parent, daemon=True).start()


def _run_batch(work: Callable[[Item], Result], batch: list[Item]) -> tuple[list[Result], Exception | None]:
    return _until_fault(map(work, batch))


def _until_fault(values: Iterable[Item]) -> tuple[list[Item], Exception | None]:
    """The values that came before an exception, which waits its turn."""
    collected: list[Item] = []
    try:
        collected.extend(values)
    except Exception as fault:
        return collected, fault
    return collected, None
