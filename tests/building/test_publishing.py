"""`python -m build DIR` into a folder that is not empty. tests/cli/test_website.py has the rules."""

import os
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from build.steps import ROOT
from purrplex.cli.publishing import publish
from purrplex.model.words import Refusal

FIRST_RELEASE = "fc87075"


def build(folder, root=ROOT):
    command = [sys.executable, "-m", "build", "--lenient", folder]
    environment = os.environ | {"PYTHONPATH": str(root)}
    return subprocess.run(command, cwd=root, env=environment, capture_output=True, encoding="utf-8")


def test_the_build_replaces_and_removes_only_its_own_files(tmp_path):
    publish({"assets/old.js": b"", "purrplex-offline.html": b"", "index.html": b"old"}, tmp_path)
    mine = [tmp_path / "assets" / "photo.jpg", tmp_path / "wrangler.jsonc"]
    for file in mine:
        file.write_text("mine")
    assert build(tmp_path).returncode == 0
    assert "Purrplex" in (tmp_path / "index.html").read_text("utf-8")
    assert not (tmp_path / "assets" / "old.js").exists()

    mine.append(tmp_path / "index.html")
    mine[-1].write_text("mine")
    refused = build(tmp_path)
    assert refused.returncode == 1
    assert ": index.html." in refused.stderr.splitlines()[-1]
    assert [file.read_text() for file in mine] == ["mine"] * 3


@pytest.mark.release
def test_a_site_of_the_first_release_is_updated_unless_it_was_edited(tmp_path):
    archive = subprocess.run(["git", "archive", "--format=zip", FIRST_RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("this checkout has no history")
    ZipFile(BytesIO(archive.stdout)).extractall(tmp_path / "source")
    (tmp_path / "source" / "node_modules").symlink_to(ROOT / "node_modules")
    site = tmp_path / "site"
    assert build(site, tmp_path / "source").returncode == 0
    names = ["index.html", "sw.js", "purrplex-offline.html", "icon.svg", "manifest.webmanifest"]
    newer = dict.fromkeys(names, b"newer")

    for name in names:
        original = (site / name).read_bytes()
        (site / name).write_bytes(original + b"<!-- edited -->")
        with pytest.raises(Refusal, match=f": {name}\\."):
            publish(newer, site)
        (site / name).write_bytes(original)

    assert publish(newer, site) == []
    assert {name: (site / name).read_bytes() for name in names} == newer
