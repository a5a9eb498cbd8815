"""An opened file: its games, the boards of those that were chosen, and the file with its edits."""

from __future__ import annotations

import io
import itertools
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from plyboard.apps.shared.notations import in_own_notation
from plyboard.apps.web.host import BoardHost
from plyboard.apps.web.lobby.listing import Index, row_of
from plyboard.apps.web.lobby.raw_file import Lines, check_unpacked_size
from plyboard.core import checks
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.records import Record
from plyboard.records.entries import Entry, PlainGame, as_record
from plyboard.records.files import File, entries
from plyboard.records.lookup import FORMATS

MAX_GAMES_LISTED = 200_000
"""The most games of a file that the page lists. The page says so if the file has more."""

_GAMES_A_PAGE = 50
_RESULTS_OFFERED = 12


class GameFile:
    """Games are known by their numbers, which count from 1. It is safe across threads."""

    def __init__(self, name: str, source: Callable[[], File], options: Mapping[str, Any]) -> None:
        """`source` gives the file anew with each call."""
        self.name = name
        self.damage: str | None = None
        """Why the file could not be read to its end, if it could not."""
        self._source = source
        self._entries: list[Entry] = []
        own = {key: value for key, value in options.items() if key not in ("format", "encoding")}
        self._read(entries(source(), options.get("format"), options.get("encoding"), own))
        self.has_more = len(self._entries) > MAX_GAMES_LISTED
        del self._entries[MAX_GAMES_LISTED:]
        self._hosts: dict[int, BoardHost] = {}
        self._faults: dict[int, str | None] = {}  # Of the games that have been replayed.
        self._lock = threading.Lock()

    @classmethod
    def uploaded(cls, data: bytes, name: str) -> Self:
        """The file of some bytes. The name is shown and tells the format, but is never a path."""
        check_unpacked_size(data)

        def source() -> File:
            upload = io.BytesIO(data)
            upload.name = name
            return upload

        return cls(name, source, {})

    @classmethod
    def on_disk(cls, path: str, options: Mapping[str, Any]) -> Self:
        """The file that the command line names, with the options of `read`."""
        return cls(Path(path).name, lambda: path, options)

    def __len__(self) -> int:
        return len(self._entries)

    def record(self, number: int) -> Record:
        """A game as the file has it, to keep and to change."""
        return as_record(self._entries[number - 1]).copy()

    def host(self, number: int) -> BoardHost:
        """A game's board. It is the same one each time, so that added variations last."""
        with self._lock:
            if number not in self._hosts:
                self._hosts[number] = BoardHost(in_own_notation(self.record(number)))
            return self._hosts[number]

    def nearest_readable(self, number: int, step: int) -> int:
        """The first game that has a board, from one on and by a step, which may be 0."""
        errors = []
        for each in range(number, len(self) + 1 if step > 0 else 0, step) if step else [number]:
            try:
                self.host(each)
            except PlyboardError as error:
                errors.append(error)
            else:
                return each
        raise errors[0]

    def fault(self, number: int) -> str | None:
        """What is wrong with a game, if anything. Its main line is replayed to find out."""
        if number not in self._faults:
            try:
                self.record(number).game()
            except PlyboardError as error:
                self._faults[number] = str(error)
            else:
                self._faults[number] = None
        return self._faults[number]

    def describe(self, number: int) -> dict[str, Any]:
        """A game's line in the list, with its fault if that is known without a replay."""
        entry = self._entries[number - 1]
        known = entry.known_fault if isinstance(entry, Record) else None
        fault = str(known) if known else self._faults.get(number)
        return {"number": number, **row_of(entry.tags)._asdict(), "fault": fault}

    def page(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """Some of the games that a `search` finds: a `page` of them, or those `around` a number.

        With `check`, these few are replayed, so that those with an illegal move show as bad too.
        """
        found = self._index.search(request.get("search", {}))
        last_page = max(len(found) - 1, 0) // _GAMES_A_PAGE
        if request.get("around") in found:
            page = found.index(request["around"]) // _GAMES_A_PAGE
        else:
            page = checks.whole_number("page", request.get("page", 0), 0, last_page)
        before = page * _GAMES_A_PAGE
        numbers = found[before : before + _GAMES_A_PAGE]
        for number in numbers if request.get("check") else ():
            self.fault(number)
        results = Counter(self._index.outcomes).most_common(_RESULTS_OFFERED)
        return {
            "games": list(map(self.describe, numbers)),
            "found": len(found),
            "before": before,
            "page": page,
            "last_page": last_page,
            "results": sorted((outcome for outcome, _ in results), reverse=True),
        }

    @cached_property
    def whole_format(self) -> str | None:
        """The format in which all games can be written back, if the file is one such list."""
        formats = {each.format for each in self._entries if isinstance(each, Record)}
        first = as_record(self._entries[0])
        is_complete = not self.has_more and self.damage is None
        is_one_list = len(self) > 1 and first.handler.holds_many and formats <= {first.format}
        return first.format if is_complete and is_one_list else None

    def download(self) -> dict[str, str]:
        """All games as one file, with the variations that have been added."""
        name = self.whole_format
        if name is None:
            raise OptionError("the games of this file cannot be written as one file")
        lines = Lines(self._source)
        texts = (self._text(number, name, lines) for number in range(1, len(self) + 1))
        suffix = next(iter(FORMATS[name].suffixes), ".txt")
        stem = self.name.removesuffix(Path(self.name).suffix).removesuffix(suffix)
        return {"name": stem + suffix, "text": self.record(1).handler.separator.join(texts)}

    @cached_property
    def _index(self) -> Index:
        return Index([row_of(entry.tags) for entry in self._entries])

    def _read(self, found: Iterator[Entry]) -> None:
        try:
            self._entries.extend(itertools.islice(found, MAX_GAMES_LISTED + 1))
        except ParseError as error:
            if not self._entries:
                raise
            self.damage = str(error)
        if not self._entries:
            raise ParseError("the file holds no game")

    def _text(self, number: int, format_name: str, lines: Lines) -> str:
        entry, host = self._entries[number - 1], self._hosts.get(number)
        if host and host.version_notice()["version"]:
            return host.export(format_name, None)
        if isinstance(entry, PlainGame):
            tags = "".join(f'[{name} "{value}"]\n' for name, value in entry.tags.items())
            return f"{tags}\n{entry.movetext.strip()}\n"
        try:
            return entry.copy().to_text()
        except PlyboardError:  # A game that cannot be read is handed back as it came.
            return lines.between(entry, self._entries[number] if number < len(self) else None)
