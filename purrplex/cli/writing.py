"""Writes files whole or not at all."""

import errno
import os
import shutil
from collections.abc import Mapping
from pathlib import Path


def write_whole(files: Mapping[Path, bytes]) -> None:
    """Each is drafted beside its place. Only when all are on the disk do they take their places, in order."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            if path.exists() and not path.is_file():
                path.write_bytes(data)  # a pipe or a device must stay one
                continue
            drafts[path] = _behind_links(path).with_name(f".purrplex-{os.urandom(6).hex()}.part")
            _draft(drafts[path], data, path)
        for path, draft in drafts.items():
            draft.replace(_behind_links(path))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        for draft in filter(Path.exists, drafts.values()):
            draft.unlink()


def _behind_links(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _draft(draft: Path, data: bytes, original: Path) -> None:
    with draft.open("xb") as file:
        if original.exists():
            # A rename would pass over the protection of a read-only file.
            if not os.access(original, os.W_OK):
                raise OSError(errno.EACCES, os.strerror(errno.EACCES))
            shutil.copymode(original, draft)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
