"""Cutting an SGF file into its game trees, each decoded by itself.

The cutting is done on bytes, and needs the encoding: in GBK, Big5 and Shift-JIS the second byte of
a character can be a backslash or a closing bracket.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from plyboard.errors import ParseError
from plyboard.go.formats.sgf_charset import encoding_of
from plyboard.records.decoding import Source, original_bytes
from plyboard.records.format import MAX_NODES, MAX_RECORD_SIZE

_SAMPLE = 1 << 13
_START = re.compile(rb"\(\s{0,99}(?:;[^-]|[A-Z][A-Za-z]{0,99}\[)")  # But no smiley.
_LONGEST_START = 202
# Where a value quotes a root, its brackets are escaped, and this does not match.
_ROOT = re.compile(
    rb"\(\s*+;?\s*+(?:[A-Za-z]++(?:\[[^\\\[\]]{0,200}+\]\s*+){1,20}+){0,20}?(?:GM|FF|SZ)\[[\d:]++\]"
)
_MORE_MOVES = re.compile(rb"\s{0,99};\s{0,99}[BW]\[")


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
            fault = ParseError("the file holds no SGF game, which starts with (;")
            yield Tree("", 1, "utf-8", fault)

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
        # Where the caller or a BOM has settled the encoding, the source has made the bytes UTF-8.
        settled = None if self._source.encoding == "utf-8-sig" else self._source.encoding
        end, is_closed, encoding = (*self._whole(_ONE_BYTE), settled) if settled else self._find()
        data, line = bytes(self._data[:end]), self._line
        self._drop(end)
        fault = None
        if end >= MAX_RECORD_SIZE:
            fault = ParseError(f"the game is over the limit of {MAX_RECORD_SIZE:,} bytes", line)
        elif not is_closed:
            fault = ParseError("the game is cut off: a ) or a ] is missing", self._line)
        elif _MORE_MOVES.match(self._data):
            fault = ParseError("moves follow the game's end: there is one ) too many", self._line)
        if not settled:
            return Tree(data.decode(encoding, "replace"), line, encoding, fault)
        try:
            text, _ = self._source.decode(data.decode("utf-8", "surrogateescape"))
        except ParseError as error:
            text, fault = "", error
        return Tree(text, line, settled, fault)

    def _find(self) -> tuple[int, bool, str]:
        """`_whole` with the encoding. Each needs the other, so a sample gives the first guess."""
        end, is_closed = self._end(_ONE_BYTE, _SAMPLE)
        encoding, used = encoding_of(bytes(self._data[:end])), None
        for _ in range(2):  # The whole may show an encoding that its start did not.
            if (skipper := _SKIPPERS.get(encoding, _ONE_BYTE)) is not used:
                sampled, (end, is_closed), used = end, self._whole(skipper), skipper
                encoding = encoding if end == sampled else encoding_of(bytes(self._data[:end]))
        return end, is_closed, encoding

    def _whole(self, skipper: re.Pattern[bytes]) -> tuple[int, bool]:
        """`_end` within the limit of a record. A tree that is left open ends at the next root."""
        end, is_closed = self._end(skipper, MAX_RECORD_SIZE)
        if is_closed or self._is_wary:
            return end, is_closed
        self._is_wary = True
        return self._end(skipper, MAX_RECORD_SIZE)

    def _end(self, skipper: re.Pattern[bytes], limit: int) -> tuple[int, bool]:
        """Where the tree at the front ends, and whether it is closed there."""
        data, depth, at, forks = self._data, 1, 1, 0
        while depth:
            if found := skipper.match(data, at, limit):
                if swallowed := _ROOT.search(data, at, found.end()):  # A value was left open.
                    return swallowed.start(), False
                at = found.end()
                if found[1] == b")":
                    depth -= 1
                elif self._is_wary and _ROOT.match(data, at - 1):
                    return at - 1, False
                elif (forks := forks + 1) <= MAX_NODES:
                    depth += 1
                else:
                    message = f"a game is over the limit of {MAX_NODES:,} variations"
                    raise ParseError(message, self._line)
                continue
            had = len(data)  # Doubling keeps the scans of a long value linear.
            while len(data) < min(2 * had, limit) and self._more():
                pass
            if len(data) == had:
                return min(had, limit), False
        return at, True
