"""The games of a file before they are parsed: records, or what is cheaper to make than one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from plyboard.records.played import Played, PlayedRecord
from plyboard.records.record import Record


class PlainReader(Protocol):
    """What a plain game asks of its format."""

    def record_of_plain(self, game: PlainGame) -> Record: ...
    def play_plain(self, game: PlainGame) -> Played | None: ...


@dataclass(slots=True)
class PlainGame:
    """A game that its format has cut from a file by a fast way, and has no doubts about."""

    handler: PlainReader
    options: Mapping[str, Any]
    encoding: str
    tag_names: tuple[str, ...]
    tag_values: list[str]
    movetext: str
    line: int
    number: int = 1
    member: str | None = None

    @property
    def tags(self) -> dict[str, str]:
        """A new mapping, which a table of tags alone does without."""
        return dict(zip(self.tag_names, self.tag_values, strict=True))


Entry = Record | PlainGame


def tags_in_order(entry: Entry) -> tuple[tuple[str, ...], list[str]]:
    """The names of an entry's tags, and their values."""
    if isinstance(entry, PlainGame):
        return entry.tag_names, entry.tag_values
    return tuple(entry.tags), list(entry.tags.values())


def as_record(entry: Entry) -> Record:
    """The record of an entry."""
    if isinstance(entry, Record):
        return entry
    record = entry.handler.record_of_plain(entry)
    record.number, record.line, record.encoding = entry.number, entry.line, entry.encoding
    record.member = entry.member
    return record


def played(entry: Entry) -> Played:
    """An entry's main line, by the fast way if there is one. A bad game raises `ParseError`."""
    fast = entry.handler.play_plain(entry) if isinstance(entry, PlainGame) else None
    return PlayedRecord(as_record(entry)) if fast is None else fast
