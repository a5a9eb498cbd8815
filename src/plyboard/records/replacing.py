"""Writing a file so that a fault or a crash leaves the old one whole."""

from __future__ import annotations

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import IO

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.records.compression import COMPRESSIONS, module_for

_ARCHIVES = (
    *(".7z", ".br", ".bz", ".bzip2", ".gzip", ".lz", ".lz4", ".lzma", ".rar", ".tar", ".tbz2"),
    *(".tgz", ".txz", ".z", ".zip", ".zst", ".zstd"),
)
_LONGEST_DRAFT_STEM = 100  # So that the name of a draft is never too long for the file system.
_OWNER_ONLY = 0o600
_AS_THE_UMASK_ALLOWS = 0o666


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """An open file, compressed as the suffix says, which takes a path's place once it is whole."""
    compression = _compression(path)
    is_device = path.exists() and not path.is_file()  # A pipe or a device cannot be replaced.
    with path.open("wb") if is_device else _draft_of(path) as file:
        if compression is None:
            yield file
        else:
            with compression.open(file, "wb") as compressed:
                yield compressed


def _compression(path: Path) -> ModuleType | None:
    """The module that compresses as a path says. A name that would be a lie is refused."""
    name = Path(path.name.lower())
    compression = COMPRESSIONS.get(name.suffix)
    inner_suffix = Path(name.stem).suffix if compression else name.suffix
    if inner_suffix in _ARCHIVES:
        raise OptionError(
            f"cannot write a {inner_suffix} file; name a plain one or one of"
            f" {checks.listed(COMPRESSIONS)}, or pass an open file that packs"
        )
    try:
        return module_for(compression) if compression else None
    except ModuleNotFoundError as error:
        raise OptionError(f"cannot write a {name.suffix} file: {error}") from None


@contextmanager
def _draft_of(path: Path) -> Iterator[IO[bytes]]:
    """A new file beside a path, which replaces it if no error comes."""
    exists = path.exists()
    if exists:
        path.open("ab").close()  # Replacing needs no right to write the file, so this asks for it.
    target = path.resolve()  # A link stays, and the file behind it is replaced.
    draft = target.with_name(f".{target.name[:_LONGEST_DRAFT_STEM]}.{secrets.token_hex(4)}")
    opener = partial(os.open, mode=_OWNER_ONLY if exists else _AS_THE_UMASK_ALLOWS)
    try:
        with open(draft, "xb", opener=opener) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if exists:
            _copy_access(target, draft)
        draft.replace(target)
    except OSError as error:
        if error.filename == str(draft):  # The caller has never heard of the draft.
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)


def _copy_access(old: Path, new: Path) -> None:
    """Give a file another's mode, and its group and owner where the system allows that."""
    if sys.platform != "win32":
        owners = old.stat()
        with suppress(OSError):
            os.chown(new, -1, owners.st_gid)
            os.chown(new, owners.st_uid, -1)
    shutil.copymode(old, new)
