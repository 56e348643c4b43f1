import pytest

from purrplex.model.jobs import finish


def test_finish_skips_the_progress_and_gives_the_result():
    def job():
        yield None
        yield {"done": 1}
        return "result"

    assert finish(job()) == "result"


def test_finish_lets_an_exception_through():
    with pytest.raises(ZeroDivisionError):
        finish(1 / number for number in (1, 0))
