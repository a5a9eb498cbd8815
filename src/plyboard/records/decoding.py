"""From a path or an open file to text, whatever its compression, encoding and line ends."""

from __future__ import annotations

import codecs
import importlib
import io
import json
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import IO, Any

from plyboard.core.checks import brief
from plyboard.errors import OptionError, ParseError
from plyboard.records.charset import Decoded, guess_encoding, text_codec

COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}
_MAGIC = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ\0": "lzma"}
_UNSUPPORTED = {b"PK\3\4": "a zip archive", b"\x28\xb5\x2f\xfd": "compressed with zstd"}
_CHUNK = 1 << 16

MAX_EXPANSION = 200
"""How many times its size a compressed file may unpack to, once that is over 4 MB."""


class Source:
    """A stream of text with `\\n` for every line end.

    A file that names no encoding is read as UTF-8 with each stray byte kept as a surrogate, so
    that a format can cut it into records first, and `decode` each by itself: real collections
    mix encodings.
    """

    def __init__(self, file: object, encoding: str | None, cleanup: ExitStack) -> None:
        self.encoding = None if encoding is None else text_codec(encoding)
        """The encoding, if the caller or a BOM has settled it."""
        if isinstance(file, str | os.PathLike):
            file = cleanup.enter_context(open(file, "rb"))  # noqa: PTH123, SIM115
        if not callable(read := getattr(file, "read", None)):
            raise OptionError(f"read takes a path or an open file, not {brief(file)}")
        self._chunks = self._text(read, cleanup)
        self.head = ""
        """The start of the text, to tell its format by."""
        while len(self.head) < _CHUNK // 4 and (chunk := next(self._chunks, None)) is not None:
            self.head += chunk
        self.head = self.head.lstrip("\ufeff")

    def chunks(self) -> Iterator[str]:
        """The text in pieces of no fixed size."""
        yield self.head
        yield from self._chunks

    def lines(self, longest: int) -> Iterator[str]:
        """The lines without their ends. One over `longest` characters is refused."""
        pending: list[str] = []
        count = size = 0
        for chunk in self.chunks():
            first, *rest = chunk.split("\n")
            pending.append(first)
            if (size := size + len(first)) > longest:
                raise ParseError(f"the line is over the limit of {longest:,} characters", count + 1)
            if rest:
                yield "".join(pending)
                yield from rest[:-1]
                pending, size, count = [rest[-1]], len(rest[-1]), count + len(rest)
        if size:
            yield "".join(pending)

    def whole(self, longest: int) -> str:
        """All of the text, for a format with one record a file."""
        chunks, size = [], 0
        for chunk in self.chunks():
            chunks.append(chunk)
            if (size := size + len(chunk)) > longest:
                raise ParseError(f"the file is over the limit of {longest:,} characters")
        return "".join(chunks)

    def decode(self, text: str) -> Decoded:
        """One record's text with no stray bytes left."""
        if not has_stray_bytes(text):
            return Decoded(text, self.encoding or "utf-8")
        # A BOM speaks only for the first of several files that were joined.
        if self.encoding not in (None, "utf-8-sig"):
            raise ParseError(f"the text is not valid {self.encoding}; try another encoding=")
        data = original_bytes(text).replace(codecs.BOM_UTF8, b"")
        encoding = guess_encoding(data)
        return Decoded(data.decode(encoding, "replace"), encoding, is_guess=True)

    def _text(self, read: Callable[[int], Any], cleanup: ExitStack) -> Iterator[str]:
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        try:
            if isinstance(read(0), str):
                pieces: Iterator[str] = iter(lambda: read(_CHUNK), "")
            else:
                pieces = self._decoded(_unpacked(read, cleanup))
            yield from map(newlines.decode, pieces)
            yield newlines.decode("", final=True)
        except UnicodeError as error:
            raise ParseError(f"cannot decode the file: {error}") from None

    def _decoded(self, chunks: Iterator[bytes]) -> Iterator[str]:
        first = next(chunks, b"")
        # JSON's detection serves any text that starts in ASCII: by a BOM, or by the zero bytes.
        marked = json.detect_encoding(first)
        if marked != "utf-8" and self.encoding is None:
            self.encoding = marked
        decoder = codecs.getincrementaldecoder(self.encoding or "utf-8")("surrogateescape")
        yield decoder.decode(first)
        yield from map(decoder.decode, chunks)
        yield decoder.decode(b"", final=True)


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


def _unpacked(read: Callable[[int], bytes], cleanup: ExitStack) -> Iterator[bytes]:
    head = read(8)
    for magic, kind in _UNSUPPORTED.items():
        if head.startswith(magic):
            raise ParseError(f"the file is {kind}; unpack it, or pass an open file that does")
    stream: IO[bytes] = io.BufferedReader(packed := _Rejoined(head, read))
    module = next((name for magic, name in _MAGIC.items() if head.startswith(magic)), None)
    if module is None:
        yield from iter(lambda: stream.read(_CHUNK), b"")
        return
    unpacking = cleanup.enter_context(importlib.import_module(module).open(stream))
    size = 0
    while size <= max(MAX_EXPANSION * packed.count, 1 << 22):
        try:
            chunk = unpacking.read(_CHUNK)
        except Exception as error:  # Each of the three modules has errors of its own.
            raise ParseError(f"the {module} data is damaged: {error}") from error
        if not chunk:
            return
        size += len(chunk)
        yield chunk
    raise ParseError(f"the file unpacks past the limit of {MAX_EXPANSION} times its size")


def has_stray_bytes(text: str) -> bool:
    """Whether some bytes of a `Source`'s text could not be decoded."""
    try:
        text.isascii() or text.encode()
    except UnicodeEncodeError:
        return True
    return False


def original_bytes(text: str) -> bytes:
    """The bytes behind text that a `Source` read as UTF-8."""
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        raise ParseError("the text holds half of a surrogate pair") from None
