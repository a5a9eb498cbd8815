"""What mail, web pages and word processors do to a record, undone."""

from __future__ import annotations

from plyboard.core.checks import brief
from plyboard.records import Record
from plyboard.records.typography import DOUBLE_QUOTES, SPACES, ZERO_WIDTH_SPACES, plain

QUOTES = DOUBLE_QUOTES + "\"'‘’‚＂"
"""The marks that may stand around a value."""

_INVISIBLE = ZERO_WIDTH_SPACES + "\N{SOFT HYPHEN}\N{LEFT-TO-RIGHT MARK}\N{RIGHT-TO-LEFT MARK}"
_PLAIN_SPACES = str.maketrans(SPACES, " " * len(SPACES), _INVISIBLE)
_HALF_WIDTHS = dict(zip(range(ord("！"), ord("～")), range(ord("!"), ord("~")), strict=True))


def with_plain_spaces(line: str) -> str:
    """A line with no-break spaces as ordinary ones, and without invisible characters."""
    return line if line.isascii() else line.translate(_PLAIN_SPACES)


def legible(undecoded: str) -> str:
    """A line that is not yet decoded, made good enough to tell what kind of line it is."""
    return plain(with_plain_spaces(undecoded))


def single_spaced(line: str) -> str:
    """A line with single spaces between its words, and none around them."""
    return " ".join(line.split())


def folded(text: str) -> str:
    """Text to compare: single-spaced, in lower case, and with full-width characters as ASCII."""
    return single_spaced(text if text.isascii() else text.translate(_HALF_WIDTHS)).lower()


def pass_over(record: Record, lines: list[tuple[int, str]]) -> None:
    """Warn of some lines that are not part of a match, such as a title or a signature."""
    if not lines:
        return
    (number, first), *others = lines
    what = brief(single_spaced(first))
    if others:
        what = f"{len(lines)} lines of text, beginning with {what}"
    record.warn(f"skipped {what}, as it is not part of the match", number)
