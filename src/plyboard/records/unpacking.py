"""From a path or an open file to its content, or to that of each file in a zip archive."""

from __future__ import annotations

import io
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import PurePosixPath
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from plyboard.core.checks import brief
from plyboard.errors import OptionError, ParseError
from plyboard.records.compression import compression_of, module_for

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

CHUNK = 1 << 16

MAX_EXPANSION = 200
"""The highest ratio of decompressed to compressed size. It applies once the output is over 4 MB."""

_ALWAYS_ALLOWED = 1 << 22
_ZIP_MAGIC = (b"PK\3\4", b"PK\5\6")  # The second begins an archive with nothing in it.
_LONGEST_MAGIC = 8


class Content(NamedTuple):
    """What one file holds, in pieces that are all text or all bytes."""

    chunks: Iterator[Any]
    member: str | None = None
    """Its name, if it is in an archive."""


def contents(file: object, cleanup: ExitStack) -> list[Content]:
    """The content of a file, or of each of an archive's. Little is read until it is asked for."""
    if isinstance(file, str | os.PathLike):
        file = cleanup.enter_context(open(file, "rb"))  # noqa: PTH123, SIM115
    if not callable(read := getattr(file, "read", None)):
        raise OptionError(f"read takes a path or an open file, not {brief(file)}")
    if isinstance(read(0), str):
        return [Content(iter(lambda: read(CHUNK), ""))]
    head = read(_LONGEST_MAGIC)
    packed = _Rejoined(head, read)
    if head.startswith(_ZIP_MAGIC):
        return _members(_seekable(file, packed, cleanup), cleanup)
    if compression := compression_of(head):
        return [Content(_unpacked(packed, compression, cleanup))]
    return [Content(chain([head + read(CHUNK)], iter(lambda: read(CHUNK), b"")))]


class _Rejoined(io.RawIOBase):
    """A stream whose first bytes were read already. Closing it leaves the caller's file open."""

    def __init__(self, head: bytes, read: Callable[[int], bytes]) -> None:
        self._head, self._read = head, read
        self.count = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._head = self._head[: len(buffer)], self._head[len(buffer) :]
        data = data or self._read(len(buffer))
        buffer[: len(data)] = data
        self.count += len(data)
        return len(data)


def _unpacked(packed: _Rejoined, compression: str, cleanup: ExitStack) -> Iterator[bytes]:
    try:
        module = module_for(compression)
    except ModuleNotFoundError as error:
        raise ParseError(f"the file is compressed with {compression}, and {error}") from None
    unpacking = cleanup.enter_context(module.open(io.BufferedReader(packed)))
    size = 0
    while True:
        _check_expansion(size, packed.count)
        with _damage_to(compression):
            chunk = unpacking.read(CHUNK)
        if not chunk:
            return
        size += len(chunk)
        yield chunk


def _seekable(file: Any, from_start: _Rejoined, cleanup: ExitStack) -> IO[bytes]:
    """An archive lists its files at its end, so one that comes through a pipe is copied first."""
    import tempfile

    if isinstance(file, io.IOBase) and file.seekable():
        return file  # type: ignore[return-value]
    copy = cleanup.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    shutil.copyfileobj(from_start, copy)
    return copy


def _members(file: IO[bytes], cleanup: ExitStack) -> list[Content]:
    from zipfile import ZipFile

    with _damage_to("zip"):
        archive = cleanup.enter_context(ZipFile(file))
    listed = [each for each in archive.infolist() if not _is_clutter(each)]
    _check_expansion(sum(each.file_size for each in listed), file.seek(0, os.SEEK_END))
    return [Content(_member_chunks(archive, each), each.filename) for each in listed]


def _is_clutter(member: ZipInfo) -> bool:
    """Whether it is a folder, or one of the hidden files that macOS adds."""
    return member.filename.endswith("/") or PurePosixPath(member.filename).name.startswith(".")


def _member_chunks(archive: ZipFile, member: ZipInfo) -> Iterator[bytes]:
    if member.flag_bits & 1:
        raise ParseError(f"{brief(member.filename)} in the archive needs a password; unpack it")
    with _damage_to("zip"), archive.open(member) as stream:
        yield from iter(lambda: stream.read(CHUNK), b"")


def _check_expansion(size: int, packed_size: int) -> None:
    if size > max(MAX_EXPANSION * packed_size, _ALWAYS_ALLOWED):
        raise ParseError(f"the file unpacks past the limit of {MAX_EXPANSION} times its size")


@contextmanager
def _damage_to(packing: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Each module that unpacks has errors of its own.
        raise ParseError(f"the {packing} data is damaged: {error}") from error
