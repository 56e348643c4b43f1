import json
import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpus():
    """The folder of boards that other people made."""
    folder = os.environ.get("PURRPLEX_CORPUS")
    if not folder:
        pytest.skip("PURRPLEX_CORPUS is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def public_boards(corpus):
    return lambda game: [json.loads(line) for line in (corpus / f"{game}.jsonl").read_text().splitlines()]
