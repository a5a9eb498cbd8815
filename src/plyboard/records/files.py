"""`read` and `write`: records from and to files of any format."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game import Game
from plyboard.records.decoding import Source
from plyboard.records.format import Format
from plyboard.records.lookup import FORMATS, format_of_path, format_of_text, handler_named, refined
from plyboard.records.record import Record
from plyboard.records.replacing import replacing

File = str | os.PathLike[str] | IO[str] | IO[bytes]

# What a caller passed in place of a path, if it has a line break or starts as PGN, SGF or JSON.
_RECORD_TEXT = re.compile(r'\s*(\[\w+ "|\(;|\{")|.*\n')


def read(
    source: File,
    *,
    format: str | None = None,  # noqa: A002
    encoding: str | None = None,
    **options: Any,
) -> Iterator[Record]:
    """The records of a path or an open file, one at a time, plain or in gzip, bz2 or xz.

    The format is taken from the suffix or else the text, and the encoding from the bytes.
    `options` are the format's own, such as `variant`.

    >>> (record,) = read(io.StringIO('[White "Ada"] 1. e4 {Best by test.} e5 *'))
    >>> record.tags["White"], record.main_line()[0].comment, record.game().turn
    ('Ada', 'Best by test.', 'white')
    """
    records = _records(source, format, encoding, options)
    next(records)  # Run up to the first record, so that a missing file or a bad option shows now.
    return records


def _records(
    file: File, name: str | None, encoding: str | None, options: dict[str, Any]
) -> Iterator[Any]:
    """`None` once the file is open and the arguments are checked, and then the records."""
    if isinstance(file, str) and _RECORD_TEXT.match(file):
        raise OptionError("read takes a path or an open file; wrap text in io.StringIO")
    with ExitStack() as cleanup:
        source = Source(file, encoding, cleanup)
        if name is None:
            name = refined(format_of_path(file), source.head)
        else:
            checks.one_of("format", name, FORMATS)
        if name is None and not source.head.strip():  # A blank file has no format, and no games.
            yield None
            return
        handler: Format = handler_named(name or format_of_text(source.head))
        checks.mapping(f"{handler.name} option", options, handler.options)
        yield None
        for number, record in enumerate(handler.read(source, options), 1):
            record.number = number
            yield record


def write(
    records: Record | Game[Any] | Iterable[Record | Game[Any]],
    path: File,
    *,
    format: str | None = None,  # noqa: A002
) -> int:
    """Write records or games in UTF-8, and return how many. A path is replaced only on success.

    The format is taken from the suffix, which may end in `.gz`, `.bz2` or `.xz`, or else from
    the first record. A record of another format is written as its game, so as its main line.
    """
    if isinstance(records, Record | Game):
        records = [records]
    if isinstance(records, str | bytes) or not isinstance(records, Iterable):
        raise OptionError(f"write takes records or games, not {checks.brief(records)}")
    name = format_of_path(path) if format is None else checks.one_of("format", format, FORMATS)
    if isinstance(path, str | os.PathLike):
        with replacing(Path(path)) as file:
            return _write_texts(_texts(records, name), file)
    if not callable(getattr(path, "write", None)):
        raise OptionError(f"write takes a path or an open file, not {checks.brief(path)}")
    return _write_texts(_texts(records, name), path)


def _texts(records: Iterable[Record | Game[Any]], name: str | None) -> Iterator[str]:
    """The text of each record, all in the named format or else in that of the first."""
    for place, each in enumerate(records):
        record = _in_format(each, name)
        name = record.format
        if place == 0:
            yield record.to_text()
        elif record.handler.holds_many:
            yield record.handler.separator + record.to_text()
        else:
            raise OptionError(f"a {name} file holds one game, and there are more")


def _in_format(given: Record | Game[Any], name: str | None) -> Record:
    if not isinstance(given, Record):
        return Record.from_game(given, name)
    if name is None or name == given.format:
        return given
    return Record.from_game(given.game(), name)


def _write_texts(texts: Iterator[str], file: IO[Any]) -> int:
    """Write to an open file of text or of bytes, and return how many texts there were."""
    is_stream_of_bytes = isinstance(file, io.RawIOBase | io.BufferedIOBase)
    is_binary = is_stream_of_bytes or "b" in str(getattr(file, "mode", ""))
    count = 0
    for text in texts:
        try:
            data = text.encode()
        except UnicodeEncodeError as error:
            raise OptionError(
                f"record {count + 1} holds text that is no Unicode: {error}"
            ) from None
        file.write(data if is_binary else text)
        count += 1
    return count
