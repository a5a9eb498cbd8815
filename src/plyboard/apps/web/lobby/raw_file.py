"""An opened file before it is cut into games: its size, and its lines."""

from __future__ import annotations

import io
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property

from plyboard.errors import ParseError
from plyboard.records.decoding import Source
from plyboard.records.entries import Entry
from plyboard.records.files import File
from plyboard.records.unpacking import contents

MAX_FILE_SIZE = 64_000_000
"""The most bytes in a file that is opened in the browser, before and after decompression."""


class Lines:
    """The text of a file by its lines, which is read only if it is asked for."""

    def __init__(self, source: Callable[[], File]) -> None:
        self._source = source

    def between(self, entry: Entry, following: Entry | None) -> str:
        """The lines from a game's first to the next game's."""
        source, lines = self._members[entry.member]
        first = (entry.line or 1) - 1
        end = (following.line or 1) - 1 if following and following.member == entry.member else None
        return source.decode("\n".join(lines[first:end])).text.strip() + "\n"

    @cached_property
    def _members(self) -> dict[str | None, tuple[Source, list[str]]]:
        with ExitStack() as cleanup:
            found = contents(self._source(), cleanup)
            sources = {each.member: Source(each.chunks, None) for each in found}
            return {
                member: (source, "".join(source.chunks()).split("\n"))
                for member, source in sources.items()
            }


def check_unpacked_size(data: bytes) -> None:
    """Refuse a small file that unpacks to a huge one."""
    size = 0
    with ExitStack() as cleanup:
        for content in contents(io.BytesIO(data), cleanup):
            for chunk in content.chunks:
                if (size := size + len(chunk)) > MAX_FILE_SIZE:
                    raise ParseError(f"the file unpacks past the limit of {MAX_FILE_SIZE:,} bytes")
