"""A table of openings' names, as lichess publishes it: the columns `eco`, `name` and `pgn`."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from functools import partial

from plyboard.chess.formats.pgn import PGN
from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.records import Record
from plyboard.records.decoding import Source
from plyboard.records.format import MAX_RECORD_SIZE
from plyboard.records.record import refuse
from plyboard.records.typography import plain
from plyboard.records.unpacking import contents

_DELIMITERS = "\t;,"  # A spreadsheet may save the table with any of them.


def read(file: object, encoding: str | None) -> Iterator[Record]:
    """A record for each row, with the tags `Opening` and `ECO`."""
    with ExitStack() as cleanup:
        for content in contents(file, cleanup):
            source = Source(content.chunks, encoding)
            decoded = source.decode(source.whole(MAX_RECORD_SIZE))
            for number, (line, row) in enumerate(_rows(decoded.text), 1):
                record = _record(row, line)
                record.number, record.line = number, line
                if number == 1:
                    record.note_decoding(decoded)
                yield record


def _record(row: Mapping[str, str], line: int) -> Record:
    if not (row.get("name") and row.get("pgn")):
        fault = ParseError(f"the row {brief(list(row.values()))} lacks its name or its pgn")
        return Record(PGN, {}, partial(refuse, fault))
    tags = {"Opening": row["name"], "ECO": row.get("eco", "")}
    return PGN.record_of(tags, plain(row["pgn"]), line, {})


def _rows(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows below the heading that are not blank, each after the number of its last line."""
    for delimiter in _DELIMITERS:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter)
        rows = ([" ".join(cell.split()) for cell in row] for row in reader)
        try:
            headings = (list(map(str.lower, row)) for row in rows)
            if names := next((each for each in headings if {"name", "pgn"} <= set(each)), None):
                for cells in filter(any, rows):
                    yield reader.line_num, dict(zip(names, cells, strict=False))
                return
        except csv.Error as error:
            raise ParseError(f"the row cannot be read: {error}", reader.line_num) from None
    raise ParseError("a table of openings needs a heading with the columns name and pgn")
