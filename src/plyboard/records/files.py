"""`read` and `write`: records from and to files of any format."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from itertools import chain
from pathlib import Path
from typing import IO, Any

from plyboard.core import checks
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game
from plyboard.records.decoding import Source
from plyboard.records.entries import Entry, as_record
from plyboard.records.format import Format
from plyboard.records.lookup import FORMATS, format_of_path, format_of_text, handler_named, refined
from plyboard.records.pictures import (
    PICTURE_FORMATS,
    picture_chunks,
    picture_format,
    refuse_picture,
    warn_of_other_picture,
)
from plyboard.records.record import Record
from plyboard.records.replacing import replacing
from plyboard.records.unpacking import Content, contents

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
    """Return an iterator over the records in a file. `source` is a path or an open file.

    The file may be plain, or compressed with gzip, bz2, xz, zstd or zip. By default the format is
    detected from the suffix or else from the text, and the encoding from the bytes. `options` are
    the format's own options, such as `variant`.

    >>> (record,) = read(io.StringIO('[White "Ada"] 1. e4 {Best by test.} e5 *'))
    >>> record.tags["White"], record.main_line()[0].comment, record.game().turn
    ('Ada', 'Best by test.', 'white')
    """
    return (as_record(entry) for entry in entries(source, format, encoding, options))


def entries(
    file: File, name: str | None, encoding: str | None, options: Mapping[str, Any]
) -> Iterator[Entry]:
    """What `read` makes its records of, for those who can do without them."""
    found = _entries(file, name, encoding, options)
    next(found)  # Run up to the first game, so that a missing file or a bad option shows now.
    return found


def refuse_text(file: object) -> None:
    """Refuse a record's text that was given in place of a path."""
    if isinstance(file, str) and _RECORD_TEXT.match(file):
        raise OptionError("read takes a path or an open file; wrap text in io.StringIO")


def _entries(
    file: File, name: str | None, encoding: str | None, options: Mapping[str, Any]
) -> Iterator[Any]:
    """`None` once the file is open and the arguments are checked, and then the entries."""
    refuse_text(file)
    if name is not None:
        checks.one_of("format", name, FORMATS)
    with ExitStack() as cleanup:
        wanted, others = _with_games(contents(file, cleanup), name)
        scans = (_scan(each, file, name, encoding, options) for each in wanted)
        first_scan = next(scans)
        yield None
        number = 0
        for content, scan in zip(wanted, chain([first_scan], scans), strict=True):
            for entry in scan:
                number += 1
                entry.number, entry.member = number, content.member
                if others and number == 1:
                    entry = as_record(entry)
                    entry.warn(f"the archive's other files are not read: {checks.brief(others)}")
                yield entry


def _with_games(found: list[Content], name: str | None) -> tuple[list[Content], list[str]]:
    """The files of an archive that their suffixes show to hold games, and the names of the rest.

    If none has such a suffix, all are read.
    """
    if not found:
        raise ParseError("the archive is empty")
    wanted, others = [], []
    for each in found:
        own = format_of_path(each.member)
        if own and name in (None, own):
            wanted.append(each)
        else:
            others.append(str(each.member))
    return (wanted, others) if wanted else (found, [])


def _scan(
    content: Content, file: File, name: str | None, encoding: str | None, options: Mapping[str, Any]
) -> Iterator[Entry]:
    """The entries of one file, whose format is settled at once."""
    with _naming(content.member):
        source = Source(content.chunks, encoding)
        name = name or refined(format_of_path(content.member or file), source.head)
        if name is None:
            refuse_picture(source.head)
        if name is None and not source.head.strip():  # A blank file has no format, and no games.
            return iter(())
        handler: Format = handler_named(name or format_of_text(source.head))
    checks.mapping(f"{handler.name} option", options, handler.options)
    if content.member is None:
        return handler.scan(source, options)
    return _of_member(handler.scan(source, options), content.member)


def _of_member(scan: Iterator[Entry], member: str) -> Iterator[Entry]:
    with _naming(member):
        yield from scan


@contextmanager
def _naming(member: str | None) -> Iterator[None]:
    """Have an error that stops the reading say which file of an archive it is in."""
    try:
        yield
    except ParseError as error:
        if member is None:
            raise
        message = f"in {checks.brief(member)}: {error.message}"
        raise ParseError(message, error.line, error.column) from error


def write(
    records: Record | Game[Any] | Iterable[Record | Game[Any]],
    path: File,
    *,
    format: str | None = None,  # noqa: A002
    **options: Any,
) -> int:
    """Write records or games to a path or an open file in UTF-8, and return their number.

    An existing file is replaced only if writing succeeds. To compress the file, add `.gz`, `.bz2`,
    `.xz` or `.zst` to its name.

    By default the format comes from the suffix, or else from the first record. If a record has
    another format, only its main line is written.

    The formats `svg` and `png` draw the last position of one game, and `gif` animates its main
    line. Their `options` are those of the game's `svg`. A GIF also takes `frame_seconds`, which is
    0.8 by default.
    """
    if isinstance(records, Record | Game):
        records = [records]
    if isinstance(records, str | bytes) or not isinstance(records, Iterable):
        has_record = callable(getattr(records, "record", None))  # A review or a live game has one.
        advice = "pass its record()" if has_record else "call write(game, path)"
        raise OptionError(f"write takes records or games, not {checks.brief(records)}; {advice}")
    if kind := picture_format(path, format):
        with _opened(path) as file:
            _write_picture(picture_chunks(records, kind, options), kind, file)
        return 1
    if format is not None and format not in FORMATS:
        checks.one_of("format", format, [*FORMATS, *PICTURE_FORMATS])
    if options:
        kinds = checks.listed(PICTURE_FORMATS)
        raise OptionError(
            f"{checks.brief(next(iter(options)))} is no option here: only {kinds} take any"
        )
    name = format or format_of_path(path)
    if name is None:
        warn_of_other_picture(path)
    with _opened(path) as file:
        return _write_texts(_texts(records, name), file)


def _opened(path: File) -> AbstractContextManager[IO[Any]]:
    """The file to write to. One that the caller opened is left open."""
    if isinstance(path, str | os.PathLike):
        return replacing(Path(path))
    if not callable(getattr(path, "write", None)):
        raise OptionError(f"write takes a path or an open file, not {checks.brief(path)}")
    return nullcontext(path)


def _write_picture(chunks: Iterator[bytes], kind: str, file: IO[Any]) -> None:
    if kind == "svg":
        _write_texts(map(bytes.decode, chunks), file)
    elif isinstance(file, io.TextIOBase):
        raise OptionError(f"a {kind} is bytes, so open its file in the mode 'wb'")
    else:
        for chunk in chunks:
            file.write(chunk)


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
    return given.handler.converted(given, name)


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
