from concurrent.futures import ThreadPoolExecutor

import pytest

from build import steps


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(steps, "CACHE", tmp_path / "cache")


def test_a_step_runs_once_for_each_content_however_many_ask(tmp_path):
    source, runs = tmp_path / "source", []

    def copy(out):
        runs.append(source.read_text())
        (out / "copy").write_bytes(source.read_bytes())

    for text in ("one", "two", "one"):
        source.write_text(text)
        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(lambda _: steps.cached("copy", [source], copy), range(4)))
        assert results == [{"copy": text.encode()}] * 4
    assert runs == ["one", "two"]


def test_a_step_that_fails_leaves_nothing_behind():
    def fail(out):
        (out / "half").touch()
        raise steps.BuildError

    with pytest.raises(steps.BuildError):
        steps.cached("step", [], fail)
    assert steps.cached("step", [], lambda out: (out / "whole").touch()) == {"whole": b""}
