"""Real games with a part swapped, to reach what a sound game never does."""

from purrplex import games
from purrplex.model.game import Generator


def altered(name, **parts):
    """A game's classic variant with other parts. They may be its generator's."""
    classic = games.variant(name)
    drafting = {part: parts.pop(part) for part in Generator._fields if part in parts}
    return classic._replace(generator=classic.generator._replace(**drafting), **parts)


def replace_game(monkeypatch, name, **parts):
    """Until the test ends, the listed game has these parts in its descriptor."""
    game = games.load(name)._replace(**parts)
    monkeypatch.setitem(games._LOADERS, name, lambda: game)


def job(result):
    """A stand-in for a job-making function, which always ends in this result."""

    def run(*_, **__):
        yield None
        return result

    return run
