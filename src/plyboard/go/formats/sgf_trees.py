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
# White space, with the UTF-8 of a no-break, a zero-width and an ideographic space, and of a BOM.
_SPACE = rb"(?:\s|\xc2\xa0|\xe2\x80\x8b|\xe3\x80\x80|\xef\xbb\xbf)"
# `(;-` is a smiley.
_TREE_START = re.compile(rb"\(" + _SPACE + rb"{0,99}+(?:;[^-]|[A-Z][A-Za-z]{0,99}\[)")
_LONGEST_TREE_START = 400
_BLANK = re.compile(rb"(?:[\s\0\x1a]++|" + _SPACE + rb")*+")  # Old programs pad with NUL or ^Z.
_QUOTED_BYTES = 40
# The start of a root node: a few short properties, and then GM, FF or SZ. Where a value quotes a
# root, its brackets are escaped, and this does not match.
_ROOT = re.compile(
    rb"\(\s*+;?\s*+(?:[A-Za-z]++(?:\[[^\\\[\]]{0,200}+\]\s*+){1,20}+){0,20}?(?:GM|FF|SZ)\[[\d:]++\]"
)
_MORE_MOVES = re.compile(rb"\s{0,99};\s{0,99}[BW]\[")


def _scanner(lead_bytes: bytes) -> re.Pattern[bytes]:
    """Matches up to the next parenthesis outside a value, or up to a root inside one.

    Lead bytes begin two-byte characters.
    """
    at_root = b"(?=" + _ROOT.pattern + b")"
    any_byte = b"(?:" + at_root + b"|.)"  # It does not take the parenthesis of a root.
    character = b"(?:[" + lead_bytes + b"]" + any_byte + b")" if lead_bytes else b"(?!)"
    escape = rb"\\(?>" + character + b"|" + any_byte + b")"
    plain = rb"[^\\\](" + lead_bytes + rb"]++|(?!" + at_root + rb")\("
    open_value = rb"\[(?:" + plain + b"|" + character + b"|" + escape + b")*+"
    up_to_stop = rb"(?:[^()\[]++|" + open_value + rb"\])*+"
    stop = b"(?:(?P<parenthesis>[()])|" + open_value + at_root + b")"
    return re.compile(up_to_stop + stop, re.DOTALL)


_PLAIN_SCANNER = _scanner(b"")
_SCANNERS = {
    "cp932": _scanner(rb"\x81-\x9f\xe0-\xfc"),
    **dict.fromkeys(("gb18030", "cp950", "big5hkscs"), _scanner(rb"\x81-\xfe")),
}


def _scanner_for(charset: Charset) -> re.Pattern[bytes]:
    return _SCANNERS.get(charset.encoding, _PLAIN_SCANNER)


class OtherText(NamedTuple):
    """The start of some text that is part of no tree."""

    text: str
    line: int


class Tree(NamedTuple):
    """The text of one game. If it has a fault, that may be only its start."""

    decoded: Decoded
    line: int
    fault: ParseError | None
    passed_over: tuple[OtherText, ...] = ()
    """The text before this tree, and if it is the last one, the text after it."""


class TreeSplitter:
    """Holds the part of a file that is being cut, and never much more than one game."""

    def __init__(self, source: Source) -> None:
        self._source, self._chunks = source, source.chunks()
        self._data = bytearray()
        self._line = 1
        # Once a game was left open, anything like a root begins the next game, not a variation.
        self._splits_at_roots = False

    def trees(self) -> Iterator[Tree]:
        """The trees in order. A file of nothing but other text gives one with a fault."""
        before = self._skip_to_tree()
        if before and not self._data:
            fault = ParseError("the file holds no SGF game, which starts with (;")
            yield Tree(Decoded("", "utf-8"), 1, fault)
        while self._data:
            tree = self._take_tree()._replace(passed_over=before)
            try:
                after = self._skip_to_tree()
            except ParseError:
                yield tree  # The damage further on in the file has not touched it.
                raise
            yield tree if self._data else tree._replace(passed_over=before + after)
            before = after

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

    def _skip_blanks(self) -> None:
        """Drop white space, and read enough of what follows to tell whether it starts a tree."""
        while True:
            self._read_up_to(_LONGEST_TREE_START)
            blank = _BLANK.match(self._data)
            if not (blank and blank.end()):
                return
            self._drop(blank.end())

    def _skip_to_tree(self) -> tuple[OtherText, ...]:
        """Drop all before the next tree, and return it unless it is blank. With none, drop all."""
        self._skip_blanks()
        if not self._data or _TREE_START.match(self._data):
            return ()
        first_line, _, _ = self._data[:_QUOTED_BYTES].partition(b"\n")
        text, _, _ = first_line.decode(errors="replace").partition("(;")
        other = OtherText(text.strip() or "(;", self._line)
        while not (start := _TREE_START.search(self._data)):
            self._drop(max(len(self._data) - _LONGEST_TREE_START, 0))
            if not self._read_chunk():
                break
        self._drop(start.start() if start else len(self._data))
        return (other,)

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
            if not found["parenthesis"]:  # A value was left open, and the next game begins here.
                return found.end(), False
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
