import pytest


@pytest.fixture
def url(server):
    return server.url


@pytest.fixture
def early(server):
    """The address of a host on which Python never arrives: what passes here needs only the shell."""
    server.faults["*.wasm"] = "never"
    return server.url
