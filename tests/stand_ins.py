"""Real games with a part swapped, to reach what a sound game never does."""

from types import SimpleNamespace

from purrplex import games


def altered(name, **parts):
    return SimpleNamespace(**vars(games.load(name)) | parts)


def job(result):
    """A stand-in for a job-making function, which always ends in this result."""

    def run(*_, **__):
        yield None
        return result

    return run
