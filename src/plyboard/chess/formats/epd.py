"""EPD as a record format: each line is a position, with its operations as tags."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from plyboard.chess.game import ChessGame
from plyboard.chess.notation import epd
from plyboard.chess.variants import VARIANTS
from plyboard.core import checks
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game
from plyboard.records import Record
from plyboard.records.decoding import Source
from plyboard.records.format import MAX_RECORD_SIZE, Format
from plyboard.records.record import refuse
from plyboard.records.sections import BLANK
from plyboard.records.tagged import join_repeated_tags
from plyboard.records.typography import plain

_FIELDS = "fields"  # The key in a record's options of its position.
_COMMENT_MARKS = ("#", "%", "//", ";")


class EpdFormat(Format):
    """A record has no moves. A game is written as the position that it has come to."""

    name = "epd"
    noun = "position"
    options = ("variant",)
    holds_comments = False
    keeps = "the last position"
    separator = ""

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        if options.get("variant") is not None:
            checks.one_of("variant", options["variant"], VARIANTS)
        for number, line in enumerate(source.lines(MAX_RECORD_SIZE), 1):
            text = line.strip(BLANK)
            if text and not text.startswith(_COMMENT_MARKS):
                record = self._record(text, source, options)
                record.line = number
                yield record

    def new_game(self, record: Record) -> ChessGame:
        start = epd.to_fen(record.options[_FIELDS], record.tags.items())
        return ChessGame(variant=record.options.get("variant"), start=start, draw_rules=False)

    def holds(self, game: Game[Any]) -> bool:
        """A line does not name its variant, so Chess960 would come back without its castling."""
        return bool(game.position.variant == "standard")

    def from_game(self, game: Game[Any]) -> Record:
        fields, counters = epd.of_fen(game.position.to_text())
        return Record(self, dict(counters), options={_FIELDS: fields})

    def dump(self, record: Record) -> str:
        root = record.root
        if root.children or root.comment or root.nags:
            raise OptionError("EPD holds no moves or comments; put them in tags, such as pv and c0")
        record.game()  # This refuses an impossible position.
        return epd.write(record.options[_FIELDS], record.tags.items()) + "\n"

    def _record(self, line: str, source: Source, options: Mapping[str, Any]) -> Record:
        try:
            decoded = source.decode(line)
            # A line without one plain quote may have been through a word processor.
            text = decoded.text if '"' in decoded.text else plain(decoded.text)
            fields, operations = epd.parse(text)
        except ParseError as error:
            return Record(self, {}, partial(refuse, error))
        record = Record(self, dict(operations), options={**options, _FIELDS: fields})
        record.note_decoding(decoded)
        join_repeated_tags(record, operations)
        return record


EPD = EpdFormat()
