import os

import pytest

from build import limits
from build.limits import BUDGETS, Measure, outside_addresses
from build.runtime import standard_imports
from build.site import Site, build_site
from build.steps import BuildError


def test_the_site_keeps_to_its_limits():
    site = build_site()
    assert site.faults == []
    assert {measure.name for measure in site.measures} == {*BUDGETS}


def test_a_shell_that_is_too_large_or_names_an_outside_address_is_refused(tmp_path):
    entry = tmp_path / "entry.js"
    entry.write_text(f'window.ballast = "{os.urandom(60_000).hex()}"; window.home = "https://example.org/a";')
    over, outside = build_site(entry).faults
    assert over.startswith("Over budget, first load")
    assert outside.endswith("https://example.org/a")


@pytest.mark.parametrize(
    ("name", "most"),
    [(limits.FIRST_LOAD, 60_000), (limits.OFFLINE_FILE, 7_500_000), (limits.CACHED, 5_800_000)],
)
def test_one_byte_over_a_budget_is_a_fault(name, most):
    assert [len(Site({}, [Measure(name, size)], []).faults) for size in (most, most + 1)] == [0, 1]


@pytest.mark.parametrize(
    "text",
    [
        '<script src="https://example.org/a.js">',
        '<img src="//example.org/a.png">',
        "background: url(//example.org/a.png)",
        'h("a",{href:"//example.org"})',
        'fetch("HTTP://example.org")',
        'new WebSocket("wss://example.org")',
        '"http://www.w3.org.example.org/"',
    ],
)
def test_an_outside_address_is_found(text):
    assert len(outside_addresses(text)) == 1


def test_a_namespace_or_a_comment_is_no_address():
    assert outside_addresses('xmlns="http://www.w3.org/2000/svg" // a comment') == []


def test_the_standard_modules_are_found_inside_functions_too(tmp_path):
    source = tmp_path / "module.py"
    source.write_text("import os.path\nfrom purrplex import api\ndef late():\n    from csv import reader\n")
    assert standard_imports([source]) == ["import csv", "import os.path"]
    source.write_text("import numpy")
    with pytest.raises(BuildError, match="numpy"):
        standard_imports([source])
