"""What the commands that read a file share: finding a game in it, and placing its faults."""

from __future__ import annotations

import sys
import warnings
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from plyboard.apps.cli.terminal import explain
from plyboard.apps.shared.loading import game_class
from plyboard.core import checks
from plyboard.core.text import printable
from plyboard.errors import ParseError
from plyboard.records import Record, read

if TYPE_CHECKING:
    from plyboard.study.book import Book


def records_in(path: str, args: Namespace) -> Iterator[Record]:
    """The records of a file, of which there must be some."""
    if args.rules:
        game_class(args.rules)  # This registers the game.
    source = sys.stdin.buffer if path == "-" else path
    records = read(source, format=args.format, encoding=args.encoding, **args.options)
    if (first := next(records, None)) is None:
        raise ParseError("the file holds no game")
    yield first
    yield from records


def book_of(args: Namespace) -> Book | None:
    """The book that `--book` names, whose warnings are printed as a command's are."""
    if args.book is None:
        return None
    from plyboard.study.book import Book

    with warnings.catch_warnings(record=True, action="always") as caught:
        book = Book(args.book)
    for warning in caught:
        print(printable(f"warning: {warning.message}"), file=sys.stderr)
    return book


def at_line(path: str, line: int | None, message: str) -> str:
    """A message as editors like it, `FILE:LINE: message`."""
    place = f"{path}:{line}" if line else path
    return printable(f"{place}: {message}")


def located(path: str, error: Exception) -> str:
    """An error on one line, with its file and line if it is a file's."""
    if isinstance(error, ParseError):
        return at_line(path, error.line, error.message)
    return explain(error)


def print_warnings(path: str, record: Record) -> None:
    """Print a record's warnings on standard error."""
    for line, message in record.doubts():
        print(at_line(path, line, f"warning: {message}"), file=sys.stderr)


def numbered(records: Iterator[Record], number: int) -> Record:
    """The record with a number. A number that the file lacks is refused, with those that it has."""
    for record in records:
        if record.number == number:
            break
    checks.whole_number("--game", number, 1, record.number)
    return record
