import os
from concurrent.futures import BrokenExecutor
from functools import partial
from itertools import count, islice
from operator import call, neg

import pytest

from purrplex.cli import parallel
from purrplex.cli.parallel import parallel_map


@pytest.fixture(autouse=True)
def eager_pool(monkeypatch):
    """Start the workers after the first item, and give them small batches."""
    monkeypatch.setattr(parallel, "SOLO_SECONDS", 0)
    monkeypatch.setattr(parallel, "BATCH_SECONDS", 1e-5)


@pytest.mark.parametrize("length", [0, 1, 2, 500])
def test_results_keep_their_order(length):
    assert list(parallel_map(neg, range(length), 3)) == [-number for number in range(length)]


def test_other_processes_do_the_work_unless_one_job_is_asked_for():
    assert set(parallel_map(call, [os.getpid] * 20, 2)) > {os.getpid()}
    assert set(parallel_map(call, [os.getpid] * 20, 1)) == {os.getpid()}


def test_endless_input_is_read_only_a_little_ahead():
    numbers = count()
    assert list(islice(parallel_map(neg, numbers, 2), 3)) == [0, -1, -2]
    assert next(numbers) < 10_000


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("where", ["work", "input"])
def test_everything_before_a_fault_still_arrives(jobs, where):
    words = [*map(str, range(77)), "x", "78"]
    results = parallel_map(int, words if where == "work" else map(int, words), jobs)
    assert list(islice(results, 77)) == list(range(77))
    with pytest.raises(ValueError, match="'x'"):
        next(results)


def test_a_worker_that_dies_ends_the_map():
    with pytest.raises(BrokenExecutor):
        list(parallel_map(call, [os.getpid, partial(os._exit, 1)], 2))
