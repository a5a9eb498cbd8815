"""`read` and `write`: records from and to files of any format."""

from __future__ import annotations

import importlib
import io
import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game import Game
from plyboard.records.decoding import COMPRESSIONS, Source
from plyboard.records.format import Format
from plyboard.records.lookup import FORMATS, format_of_path, format_of_text, handler_named, refined
from plyboard.records.record import Record

File = str | os.PathLike[str] | IO[str] | IO[bytes]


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
    if isinstance(file, str) and re.match(r'\s*(\[\w+ "|\(;|\{")|.*\n', file):
        raise OptionError("read takes a path or an open file; wrap text in io.StringIO")
    with ExitStack() as cleanup:
        source = Source(file, encoding, cleanup)
        if name is None:
            name = refined(format_of_path(file), source.head)
        else:
            checks.one_of("format", name, FORMATS)
        if name is None and not source.head.strip():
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
        return _replace(Path(path), _texts(records, name))
    if not callable(getattr(path, "write", None)):
        raise OptionError(f"write takes a path or an open file, not {checks.brief(path)}")
    return _write_texts(_texts(records, name), path)


def _texts(records: Iterable[Record | Game[Any]], name: str | None) -> Iterator[str]:
    for count, each in enumerate(records):
        if isinstance(each, Record) and name in (None, each.format):
            record = each
        else:
            record = Record.from_game(each.game() if isinstance(each, Record) else each, name)
        name = record.format
        if count and not record.handler.holds_many:
            raise OptionError(f"a {name} file holds one game, and there are more")
        yield (record.handler.separator if count else "") + record.to_text()


def _write_texts(texts: Iterator[str], file: IO[Any]) -> int:
    """Write to an open file of text or of bytes, and return how many texts there were."""
    is_stream_of_bytes = isinstance(file, io.RawIOBase | io.BufferedIOBase)
    binary = is_stream_of_bytes or "b" in str(getattr(file, "mode", ""))
    count = 0
    for text in texts:
        try:
            data = text.encode()
        except UnicodeEncodeError as error:
            raise OptionError(
                f"record {count + 1} holds text that is no Unicode: {error}"
            ) from None
        file.write(data if binary else text)
        count += 1
    return count


def _replace(path: Path, texts: Iterator[str]) -> int:
    """Write beside the file, then swap, so that a fault or a crash leaves the old one whole."""
    if path.exists() and not path.is_file():  # A pipe or a device is written to, not replaced.
        with path.open("wb") as device:
            return _write_texts(texts, device)
    module, path = COMPRESSIONS.get(path.suffix.lower()), path.resolve()
    draft = path.with_name(f".{path.name[:100]}.{secrets.token_hex(4)}")
    try:
        with draft.open("xb") as raw:
            if module:
                with importlib.import_module(module).open(raw, "wb") as packing:
                    count = _write_texts(texts, packing)
            else:
                count = _write_texts(texts, raw)
            raw.flush()
            os.fsync(raw.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        if error.filename == str(draft):
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
    return count
