"""The JSON save as a record format, which every game has."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from plyboard.core.json_text import MAX_JSON_SIZE
from plyboard.errors import OptionError, ParseError
from plyboard.game import load
from plyboard.records.decoding import Source
from plyboard.records.main_line import MainLineFormat
from plyboard.records.record import Record, refuse


class SaveFormat(MainLineFormat):
    """One game a file, with no tags."""

    name = "json"
    holds_many = False

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        try:
            decoded = source.decode(source.whole(MAX_JSON_SIZE))
            record = self.from_game(load(decoded.text))
            record.note_decoding(decoded)
        except ParseError as error:
            record = Record(self, {}, partial(refuse, error))
        yield record

    def dump(self, record: Record) -> str:
        nodes = record.root.walk()
        if record.tags or any(node.comment or len(node.children) > 1 for node in nodes):
            raise OptionError(
                "a JSON save holds no tags, comments or variations; write record.game()"
            )
        return record.game().to_json() + "\n"


SAVE = SaveFormat()
