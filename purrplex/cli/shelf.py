"""Where the shipped libraries are, and how their lines are read."""

import json
from pathlib import Path
from typing import Any, TypeAlias

Entry: TypeAlias = dict[str, Any]

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package, and a checkout beside it.
FOLDER = _PACKAGE / "libraries" if (_PACKAGE / "libraries").is_dir() else _PACKAGE.parent / "libraries"


def library_path(key: str, kind: str, folder: Path = FOLDER) -> Path:
    """The kinds are `campaign`, `daily` and `fallback`."""
    return folder / f"{key}-{kind}.jsonl"


def read_library(path: Path) -> list[Entry]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]
