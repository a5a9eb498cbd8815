"""Cutting an SGF file into its game trees, each decoded by itself.

The cutting is done on bytes, and needs the encoding: in GBK, Big5 and Shift-JIS the second byte of
a character can be a backslash or a closing bracket.
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from plyboard.errors import OptionError, ParseError
from plyboard.records.decoding import Source, original_bytes, text_codec
from plyboard.records.format import MAX_RECORD_SIZE
from plyboard.records.guessing import guess_encoding

_SAMPLE = 1 << 16
_START = re.compile(
    rb"\(\s{0,99}(?:;\s{0,99}(?:[A-Za-z]{1,99}\s{0,9}\[|[;()])|[A-Z][A-Za-z]{0,99}\[)"
)
_LONGEST_START = 400
_ROOT = re.compile(
    rb"\(\s*+;?\s*+(?:[A-Za-z]++(?:\[[^\]]{0,200}+\]\s*+){1,20}+){0,20}?(?:GM|FF|SZ)\["
)
_MORE_MOVES = re.compile(rb"\s{0,99};\s{0,99}[BW]\[")
_CHARSET = re.compile(rb"(?<![A-Za-z])C[a-z]{0,9}A[a-z]{0,9}\s{0,9}\[\s{0,9}([-\w]{1,30})\s{0,9}\]")
# Files that name a national standard hold the extra characters of its Windows code page.
_SUPERSETS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "big5": "cp950",
    "iso8859-1": "cp1252",
}
_LEGACY = re.compile(r"cp(8\d\d|9\d\d|12\d\d)|(iso8859|koi8|euc|gb|big5|shift_jis|mac|tis).*")
_MULTIBYTE = re.compile(r"cp9\d\d|(euc|gb|big5|shift_jis).*")


def _skipper(leads: bytes) -> re.Pattern[bytes]:
    """Matches up to the next parenthesis outside a value. `leads` begin two-byte characters."""
    pair = b"[" + leads + b"].|" if leads else b""
    value = rb"\[(?:[^\\\]" + leads + rb"]++|" + pair + rb"\\(?:" + pair + rb".))*+\]"
    return re.compile(rb"(?:[^()\[]++|" + value + rb")*+([()])", re.DOTALL)


_ONE_BYTE = _skipper(b"")
_SKIPPERS = {
    "cp932": _skipper(rb"\x81-\x9f\xe0-\xfc"),
    **dict.fromkeys(("gb18030", "cp950", "big5hkscs"), _skipper(rb"\x81-\xfe")),
}


class Tree(NamedTuple):
    """The text of one game. If it has a fault, that may be only its start."""

    text: str
    line: int
    encoding: str
    fault: ParseError | None


class Cutter:
    """Holds the part of a file that is being cut, and never much more than one game."""

    def __init__(self, source: Source) -> None:
        self._source, self._chunks = source, source.chunks()
        self._data = bytearray()
        self._line = 1
        self._is_wary = False  # Once a game was left open, anything like a root begins the next.

    def trees(self) -> Iterator[Tree]:
        """The trees, without the text around them. A file of other text gives one with a fault."""
        is_blank = not self._source.head.strip()
        found_any = False
        while self._go_to_start():
            found_any = True
            yield self._tree()
        if not (found_any or is_blank):
            yield Tree(
                "", 1, "utf-8", ParseError("the file holds no SGF game, which starts with (;")
            )

    def _more(self) -> bool:
        chunk = next(self._chunks, None)
        self._data += original_bytes(chunk or "")
        return chunk is not None

    def _drop(self, count: int) -> None:
        self._line += self._data.count(b"\n", 0, count)
        del self._data[:count]

    def _go_to_start(self) -> bool:
        while not (start := _START.search(self._data)):
            self._drop(max(len(self._data) - _LONGEST_START, 0))
            if not self._more():
                return False
        self._drop(start.start())
        return True

    def _tree(self) -> Tree:
        is_settled = self._source.encoding not in (None, "utf-8-sig")
        end, is_closed = self._end(_ONE_BYTE, _SAMPLE)
        encoding = "utf-8" if is_settled else _encoding_of(bytes(self._data[:end]))
        for _ in range(2):  # The whole may show an encoding that its start did not.
            skipper = _SKIPPERS.get(encoding, _ONE_BYTE)
            before, (end, is_closed) = end, self._whole(skipper)
            if is_settled or end == before:
                break
            encoding = _encoding_of(bytes(self._data[:end]))
            if _SKIPPERS.get(encoding, _ONE_BYTE) is skipper:
                break
        data, line, fault = bytes(self._data[:end]), self._line, None
        self._drop(end)
        if end >= MAX_RECORD_SIZE:
            fault = ParseError(f"the game is over the limit of {MAX_RECORD_SIZE:,} bytes", line)
        elif not is_closed:
            fault = ParseError("the game is cut off: a ) or a ] is missing", self._line)
        elif _MORE_MOVES.match(self._data):
            fault = ParseError(
                "moves follow the end of the game: there is one ) too many", self._line
            )
        if is_settled:
            try:
                return Tree(
                    self._source.decode(data.decode("utf-8", "surrogateescape"))[0],
                    line,
                    str(self._source.encoding),
                    fault,
                )
            except ParseError as error:
                return Tree("", line, str(self._source.encoding), error)
        return Tree(data.decode(encoding, "replace"), line, encoding, fault)

    def _whole(self, skipper: re.Pattern[bytes]) -> tuple[int, bool]:
        end, is_closed = self._end(skipper, MAX_RECORD_SIZE)
        if is_closed or self._is_wary:
            return end, is_closed
        self._is_wary = True
        return self._end(skipper, MAX_RECORD_SIZE)

    def _end(self, skipper: re.Pattern[bytes], limit: int) -> tuple[int, bool]:
        """Where the tree at the front ends, and whether it is closed there."""
        data, depth, at = self._data, 1, 1
        while depth:
            if found := skipper.match(data, at, limit):
                at = found.end()
                if found[1] == b")":
                    depth -= 1
                elif self._is_wary and _ROOT.match(data, at - 1):
                    return at - 1, False
                else:
                    depth += 1
                continue
            had = len(data)  # Doubling keeps the scans of a long value linear.
            while len(data) < min(2 * had, limit) and self._more():
                pass
            if len(data) == had:
                return min(had, limit), False
        return at, True


def _encoding_of(data: bytes) -> str:
    """UTF-8 if the bytes plainly are that, or else what `CA` names if it fits, or else a guess."""
    if data.isascii():
        return "utf-8"
    text, named = data.decode("utf-8", "surrogateescape"), _named(data)
    strays = len(re.findall("[\udc80-\udcff]", text))
    # Two-byte characters can be UTF-8 by chance, but hardly as these are.
    telling = len(re.findall("[\u0800-\ud7ff\ue000-\U0010ffff]|[a-z][\x80-\u07ff]", text))
    if not strays and (telling or not (named and _MULTIBYTE.fullmatch(named))):
        return "utf-8"
    for encoding in (_SUPERSETS.get(named, named), named) if named else ():
        with suppress(UnicodeDecodeError):
            codecs.getincrementaldecoder(encoding)().decode(
                data
            )  # A sample may end in mid-character.
            return encoding
    # Some servers cut a comment off in the middle of a character.
    return "utf-8" if telling >= 2 * strays else guess_encoding(data.rstrip(bytes(range(128, 256))))


def _named(data: bytes) -> str | None:
    """The legacy encoding that the `CA` property names."""
    if found := _CHARSET.search(data):
        with suppress(OptionError):
            name = text_codec(
                re.sub("(?i)^x-|^windows-(?=31j|9)", "", found[1].decode())
                .lower()
                .replace("31j", "cp932")
            )
            return name if _LEGACY.fullmatch(name) else None
    return None
