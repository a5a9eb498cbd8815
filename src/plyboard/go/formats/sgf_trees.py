"""Cutting an SGF file into its game trees, each decoded by itself.

The cutting is done on bytes, and needs the encoding: in GBK, Big5 and Shift-JIS the second byte of
a character can be a backslash or a closing bracket.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from plyboard.errors import ParseError
from plyboard.go.formats.sgf_charset import Charset, charset_of
from plyboard.records.charset import Decoded
from plyboard.records.decoding import Source, original_bytes
from plyboard.records.format import MAX_NODES, MAX_RECORD_SIZE

_SAMPLE_BYTES = 8192
_TREE_START = re.compile(rb"\(\s{0,99}(?:;[^-]|[A-Z][A-Za-z]{0,99}\[)")  # `(;-` is a smiley.
_LONGEST_TREE_START = 202
# The start of a root node: a few short properties, and then GM, FF or SZ. Where a value quotes a
# root, its brackets are escaped, and this does not match.
_ROOT = re.compile(
    rb"\(\s*+;?\s*+(?:[A-Za-z]++(?:\[[^\\\[\]]{0,200}+\]\s*+){1,20}+){0,20}?(?:GM|FF|SZ)\[[\d:]++\]"
)
_MORE_MOVES = re.compile(rb"\s{0,99};\s{0,99}[BW]\[")


def _scanner(lead_bytes: bytes) -> re.Pattern[bytes]:
    """Matches up to the next parenthesis outside a value. Lead bytes begin two-byte characters."""
    two_bytes_or = b"[" + lead_bytes + b"].|" if lead_bytes else b""
    plain = rb"[^\\\]" + lead_bytes + rb"]++"
    escape = rb"\\(?:" + two_bytes_or + rb".)"
    value = rb"\[(?:" + plain + b"|" + two_bytes_or + escape + rb")*+\]"
    return re.compile(rb"(?:[^()\[]++|" + value + rb")*+(?P<parenthesis>[()])", re.DOTALL)


_PLAIN_SCANNER = _scanner(b"")
_SCANNERS = {
    "cp932": _scanner(rb"\x81-\x9f\xe0-\xfc"),
    **dict.fromkeys(("gb18030", "cp950", "big5hkscs"), _scanner(rb"\x81-\xfe")),
}


def _scanner_for(charset: Charset) -> re.Pattern[bytes]:
    return _SCANNERS.get(charset.encoding, _PLAIN_SCANNER)


class Tree(NamedTuple):
    """The text of one game. If it has a fault, that may be only its start."""

    decoded: Decoded
    line: int
    fault: ParseError | None


class TreeSplitter:
    """Holds the part of a file that is being cut, and never much more than one game."""

    def __init__(self, source: Source) -> None:
        self._source, self._chunks = source, source.chunks()
        self._data = bytearray()
        self._line = 1
        # Once a game was left open, anything like a root begins the next game, not a variation.
        self._splits_at_roots = False

    def trees(self) -> Iterator[Tree]:
        """The trees, without the text around them. A file of other text gives one with a fault."""
        is_blank = not self._source.head.strip()
        found_any = False
        while self._skip_to_tree():
            found_any = True
            yield self._take_tree()
        if not (found_any or is_blank):
            fault = ParseError("the file holds no SGF game, which starts with (;")
            yield Tree(Decoded("", "utf-8"), 1, fault)

    def _read_chunk(self) -> bool:
        """Add the file's next chunk to the data, and say whether there was one."""
        chunk = next(self._chunks, None)
        self._data += original_bytes(chunk or "")
        return chunk is not None

    def _read_up_to(self, length: int) -> None:
        while len(self._data) < length:
            if not self._read_chunk():
                return

    def _drop(self, count: int) -> None:
        self._line += self._data.count(b"\n", 0, count)
        del self._data[:count]

    def _skip_to_tree(self) -> bool:
        """Drop the text before the next tree, and say whether there is one."""
        while not (start := _TREE_START.search(self._data)):
            self._drop(max(len(self._data) - _LONGEST_TREE_START, 0))
            if not self._read_chunk():
                return False
        self._drop(start.start())
        return True

    def _take_tree(self) -> Tree:
        # Where the caller or a BOM has settled the encoding, the source has made the bytes UTF-8.
        settled = None if self._source.encoding == "utf-8-sig" else self._source.encoding
        if settled:
            charset = Charset(settled)
            end, is_closed = self._tree_end(_PLAIN_SCANNER)
        else:
            end, is_closed, charset = self._tree_end_and_charset()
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
            return Tree(Decoded(data.decode(charset.encoding, "replace"), *charset), line, fault)
        try:
            return Tree(self._source.decode(data.decode("utf-8", "surrogateescape")), line, fault)
        except ParseError as error:
            return Tree(Decoded("", settled), line, error)

    def _tree_end_and_charset(self) -> tuple[int, bool, Charset]:
        """`_tree_end` and the encoding. Each needs the other, so the game's start goes first."""
        sample_end, _ = self._scan(_PLAIN_SCANNER, _SAMPLE_BYTES)
        charset = charset_of(bytes(self._data[:sample_end]))
        end, is_closed = self._tree_end(_scanner_for(charset))
        if end > sample_end and not charset.is_guess:  # The rest may show what the start did not.
            at_first, charset = charset, charset_of(bytes(self._data[:end]))
            if _scanner_for(charset) is not _scanner_for(at_first):
                end, is_closed = self._tree_end(_scanner_for(charset))
        return end, is_closed, charset

    def _tree_end(self, scanner: re.Pattern[bytes]) -> tuple[int, bool]:
        """`_scan` within the limit of a record. A tree that is left open ends at the next root."""
        end, is_closed = self._scan(scanner, MAX_RECORD_SIZE)
        if is_closed or self._splits_at_roots:
            return end, is_closed
        self._splits_at_roots = True
        return self._scan(scanner, MAX_RECORD_SIZE)

    def _scan(self, scanner: re.Pattern[bytes], limit: int) -> tuple[int, bool]:
        """Where the tree at the front ends, and whether it is closed there."""
        data = self._data
        at = depth = 1  # The tree's own parenthesis is open.
        variations = 0
        while depth:
            found = scanner.match(data, at, limit)
            if not found:
                length = len(data)
                self._read_up_to(min(2 * length, limit))  # Doubling keeps the scans linear.
                if len(data) == length:
                    return min(length, limit), False
                continue
            if next_root := _ROOT.search(data, at, found.end()):  # A value was left open.
                return next_root.start(), False
            at, parenthesis_at = found.end(), found.start("parenthesis")
            if found["parenthesis"] == b")":
                depth -= 1
            elif self._splits_at_roots and _ROOT.match(data, parenthesis_at):
                return parenthesis_at, False
            else:
                depth += 1
                variations += 1
                if variations > MAX_NODES:
                    message = f"a game is over the limit of {MAX_NODES:,} variations"
                    raise ParseError(message, self._line)
        return at, True
