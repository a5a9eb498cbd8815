"""A table in the making: its layout, its games in pieces, and what its user is to be told."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import chain, islice
from typing import Self

from plyboard.core import checks
from plyboard.records import Record
from plyboard.study.collection import Collection, Found
from plyboard.study.notices import NoticeFilter
from plyboard.study.tables.columns import ALLOWED, Layout, Per, Rows, checked_layout, is_tag

_GAMES_THAT_NAME_TAGS = 1000
# A piece is about a tenth of a second's work. Its first game stands for the others.
_PLAIN_GAMES_A_PIECE, _RECORDS_A_PIECE = 400, 40


class Tabulation:
    """Pieces depend on the games alone, so whoever works on them gives the same table."""

    def __init__(self, collection: Collection, per: Per, columns: object) -> None:
        self.layout = checked_layout(per, columns)
        self._games, self._has_games = iter(collection), False
        self._wants_all_tags = columns is None and per == "game"
        self._first_games: list[Found] = []
        self._tags_seen: set[str] = set()
        self._filter = NoticeFilter()

    def __enter__(self) -> Self:
        """A file's columns must be known before its rows, so the first games name the tags."""
        if self._wants_all_tags:
            self._first_games = list(islice(self._games, _GAMES_THAT_NAME_TAGS))
            names = dict.fromkeys(name for _, _, entry in self._first_games for name in entry.tags)
            self.layout = Layout("game", (*self.layout.columns, *filter(is_tag, names)))
        return self

    def __exit__(self, *exception: object) -> None:
        self._games.close()

    def pieces(self) -> Iterator[list[Found]]:
        """The games, some at a time."""
        games = chain(self._first_games, self._games)
        for first in games:
            _, _, entry = first
            size = _RECORDS_A_PIECE if isinstance(entry, Record) else _PLAIN_GAMES_A_PIECE
            self._has_games = True
            yield [first, *islice(games, size - 1)]

    def to_tell(self, rows: Rows) -> Iterator[str]:
        """The warnings that go with the rows of the next piece."""
        self._tags_seen |= rows.tag_names
        return self._filter.to_tell(rows.notices)

    def last_words(self) -> Iterator[str]:
        """The warnings on the table as a whole."""
        yield from self._filter.last_words()
        if self._wants_all_tags:
            yield from self._on_tags_without_columns()
        elif self._has_games:
            yield from self._on_empty_columns()

    def _on_tags_without_columns(self) -> Iterator[str]:
        if hidden := sorted(name for name in self._tags_seen if not is_tag(name)):
            yield f"the tags {checks.brief(hidden)} have no column, as ours have those names"
        if late := sorted(filter(is_tag, self._tags_seen.difference(self.layout.columns))):
            yield (
                f"the tags {checks.brief(late)} have no column, as the first"
                f" {_GAMES_THAT_NAME_TAGS:,} games lack them; name all that you want in columns"
            )

    def _on_empty_columns(self) -> Iterator[str]:
        known = [*ALLOWED[self.layout.per], *sorted(self._tags_seen)]
        for name in filter(is_tag, self.layout.columns):
            if name not in self._tags_seen:
                like = get_close_matches(name, known, 1)
                ours = f"; our own columns are {', '.join(ALLOWED[self.layout.per])}"
                hint = f"; it may be meant as {checks.brief(like[0])}" if like else ours
                yield f"the column {checks.brief(name)} is empty, as no game has such a tag{hint}"
