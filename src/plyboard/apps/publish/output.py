"""Replacing what an earlier publishing wrote into a folder, and nothing else that is there."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from plyboard.errors import OptionError

_MANIFEST = "plyboard/files.json"
"""The digest of each file that was written, by its path."""


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """An empty folder, whose files move to `target` if the block succeeds and nothing is lost."""
    target = target.resolve()
    nearest = next(each for each in (target, *target.parents) if each.exists())
    if not nearest.is_dir():
        raise OptionError(f"{nearest} is a file, and a board is published into a folder")
    with TemporaryDirectory(prefix=".plyboard-", dir=nearest) as temporary:
        draft = Path(temporary)
        yield draft
        files = (file for file in sorted(draft.rglob("*")) if file.is_file())
        new = {file.relative_to(draft).as_posix(): _digest(file) for file in files}
        ours = _untouched_files(target)
        for name, digest in new.items():
            if name not in ours:
                _check_is_free(target / name, digest)
        (draft / _MANIFEST).write_text(json.dumps(new, indent=0), "utf-8")
        for name in (*new, _MANIFEST):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).replace(target / name)
        for name in ours - new.keys():
            _remove(target / name)


def _untouched_files(target: Path) -> set[str]:
    """The files of the last publishing that nobody has changed since."""
    manifest = target / _MANIFEST
    if not manifest.exists():
        return set()
    try:
        written = json.loads(manifest.read_bytes()).items()
    except (ValueError, AttributeError):
        raise OptionError(f"{manifest} is damaged; delete it, or name another folder") from None
    inside = ((name, digest) for name, digest in written if _is_file_in(target / name, target))
    return {name for name, digest in inside if _digest(target / name) == digest}


def _is_file_in(path: Path, folder: Path) -> bool:
    return path.is_file() and path.resolve().is_relative_to(folder)


def _check_is_free(path: Path, digest: str) -> None:
    """Refuse to write where a user has a file, unless it is the same as the new one."""
    nearest = next(each for each in (path, *path.parents) if each.exists())
    is_free = path.is_file() and _digest(path) == digest if nearest == path else nearest.is_dir()
    if not is_free:
        raise OptionError(
            f"{nearest} is in the way: plyboard did not write it, or it has been edited since; "
            "move it, or name another folder"
        )


def _remove(file: Path) -> None:
    file.unlink()
    if not any(file.parent.iterdir()):
        file.parent.rmdir()


def _digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
