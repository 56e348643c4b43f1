import re
from graphlib import TopologicalSorter

from build.steps import ROOT

ENGINE = ROOT / "web" / "engine"
IMPORT = re.compile(r'(?:from |import\(|import )"(\.[^"]+)"')


def test_the_engine_has_no_cycle_and_knows_nothing_of_the_screen():
    imports = {
        file: {(ENGINE / path).resolve() for path in IMPORT.findall(file.read_text("utf-8"))}
        for file in ENGINE.glob("*.js")
    }
    reached = TopologicalSorter(imports).static_order()
    assert {file.parent for file in reached} == {ENGINE, ROOT / "web", ROOT / "worker"}
