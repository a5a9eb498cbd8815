"""The games of some files, records or games, one by one, for a table or an opening book."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from itertools import count, islice
from pathlib import Path
from typing import IO, Any

from plyboard.core import checks
from plyboard.core.text import printable
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game
from plyboard.records import Record
from plyboard.records.entries import Entry
from plyboard.records.files import File, entries, refuse_text

Source = File | Record | Game[Any]
Sources = Source | Iterable[Source]
Where = Callable[[Mapping[str, str]], object]
Found = tuple[str | None, int, Entry]
"""A game, after the name of its file and its number there."""


class Collection:
    """It is gone through once. Records and games have no file, and are numbered as they come."""

    def __init__(
        self,
        sources: Sources,
        where: Where | None = None,
        max_games: int | None = None,
        format_name: str | None = None,
        encoding: str | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self._sources = _listed(sources)
        self._where = None if where is None else checks.function("where", where)
        if max_games is not None:
            checks.whole_number("max_games", max_games, 1, sys.maxsize)
        self._max_games = max_games
        self.format_name, self.encoding, self._options = format_name, encoding, options or {}
        self._size = _total_size(self._sources)
        self._size_done = 0
        self._file: IO[bytes] | None = None

    def __iter__(self) -> Generator[Found, None, None]:
        with closing(self._all_games()) as games:
            wanted = games if self._where is None else filter(self._is_wanted, games)
            yield from islice(wanted, self._max_games)

    def share_done(self, games_done: int) -> float | None:
        """How far it has got, from 0 to 1, if that can be told."""
        shares = [games_done / self._max_games] if self._max_games else []
        if self._size:
            in_file = self._file.tell() if self._file and not self._file.closed else 0
            shares.append((self._size_done + in_file) / self._size)
        return min(max(shares), 1) if shares else None

    def entries_of(self, file: File) -> Iterable[Entry]:
        """The games of one open file."""
        return entries(file, self.format_name, self.encoding, self._options)

    def _all_games(self) -> Generator[Found, None, None]:
        numbers = count(1)
        for source in self._sources:
            if isinstance(source, Record | Game):
                record = source if isinstance(source, Record) else Record.from_game(source)
                yield None, next(numbers), record
            else:
                with ExitStack() as cleanup:
                    yield from self._games_of(source, cleanup)

    def _is_wanted(self, game: Found) -> bool:
        """A game whose tags may be damaged is kept, so that it is not dropped unseen."""
        file, number, entry = game
        if self._where is None or (isinstance(entry, Record) and entry.known_fault):
            return True
        try:
            return bool(self._where(entry.tags))
        except Exception as error:
            hint = "where gets the tags as text, and a game may lack any of them"
            error.add_note(in_file(file, f"game {number}: {hint}"))
            raise

    def _games_of(self, file: File, cleanup: ExitStack) -> Iterator[Found]:
        refuse_text(file)
        name = name_of(file)
        if isinstance(file, str | os.PathLike):
            file = self._file = cleanup.enter_context(open(file, "rb"))  # noqa: PTH123, SIM115
            cleanup.callback(self._count_as_done, os.fstat(file.fileno()).st_size)
        elif not hasattr(file, "read"):
            raise _no_source(file)
        try:
            for entry in self.entries_of(file):
                yield name, entry.number, entry
        except ParseError as error:
            raise ParseError(in_file(name, error.message), error.line, error.column) from error

    def _count_as_done(self, size: int) -> None:
        self._size_done += size


def name_of(file: object) -> str | None:
    """The path of a file as it was given, if it has one."""
    path = file if isinstance(file, str | os.PathLike) else getattr(file, "name", None)
    return printable(os.fsdecode(path)) if isinstance(path, str | os.PathLike) else None


def in_file(name: str | None, message: object) -> str:
    """A message that starts with the name of its file."""
    return f"{name}: {message}" if name else str(message)


def _listed(sources: Any) -> Iterable[Source]:
    if isinstance(sources, str | os.PathLike | Record | Game) or hasattr(sources, "read"):
        return [sources]
    if isinstance(sources, bytes | Mapping) or not isinstance(sources, Iterable):
        raise _no_source(sources)
    return sources


def _total_size(sources: Iterable[Source]) -> int:
    """The bytes in a list of paths, or else 0. A missing file shows now, and not hours later."""
    if not isinstance(sources, Sequence):
        return 0
    sizes = []
    for each in sources:
        refuse_text(each)
        sizes.append(Path(each).stat().st_size if isinstance(each, str | os.PathLike) else 0)
    return sum(sizes) if all(sizes) else 0


def _no_source(given: object) -> OptionError:
    wanted = "paths, open files, records or games"
    return OptionError(f"games come from {wanted}, not from {checks.brief(given)}")
