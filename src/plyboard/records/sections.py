"""Where the games of a PGN, PDN or PGN4 file begin and end, and what their tags are."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.records.format import MAX_RECORD_SIZE

MAX_TAGS = 10_000
"""The most tags that one game may have."""
MAX_LINES = 100_000
"""The most lines that one game may have."""

BLANK = " \t\f\v\xa0\ufeff\x1a\0"
"""What counts as white space within a line, with the BOM, Ctrl-Z and NUL of real files."""

# A tag is read by the first of three patterns that fits. Nearly all are plain: alone on their
# line, with no escapes. A strict one follows the standard. A lenient one ends at the last quote
# before a bracket, since real files leave quotes and backslashes inside the value unescaped.
_PLAIN_TAG = re.compile(r'\[(\w+) "([^"\\]*)"\]')
_STRICT_TAG = re.compile(r'\[[ \t]*([^\s"\[\]]+)\s*"((?:[^"\\]|\\.)*+)"[ \t]*\]', re.S)
_LENIENT_TAG = re.compile(
    r'\[[ \t]*([^\s"\[\]]+)\s*"(.*?)"[ \t]*\](?=\s*(?:\[|[^"]*$|[{;\d]))', re.S
)
_TAG_START = re.compile(r'\[[ \t]*[^\s"\[\]%]+[ \t]*"')
_ESCAPE = re.compile(r'\\(["\\])')
_LONGEST_TAG = 10_000

Tags = list[tuple[str, str]]
"""Names with their values, in the file's order and with any repeats."""


class Section(NamedTuple):
    """One game's text, cut from a file but not yet decoded or parsed."""

    line: int
    tags: Tags
    movetext: str
    movetext_line: int
    result: str | None
    fault: ParseError | None


def split_games(lines: Iterable[str], delimiters: re.Pattern[str]) -> Iterator[Section]:
    """Cut a file into games. One ends after its result, or where the next one's tags start.

    `delimiters` finds the next of `{`, `;`, `(`, `)`, `[` and the dialect's results.
    """
    splitter = _Splitter(delimiters)
    previous_end = 1  # The line on which the game before ended.
    for number, line in enumerate(lines, 1):
        splitter.feed(line, number)
        if number - previous_end > MAX_LINES:
            raise ParseError(f"a record is over the limit of {MAX_LINES:,} lines", previous_end)
        if splitter.finished:
            previous_end = number
            yield from splitter.finished
            splitter.finished.clear()
    splitter.finish_game()
    yield from splitter.finished


class _Splitter:
    """Finds where games end, looking at as little of their moves as that takes.

    It works by places in a line, since slicing a long line again and again is slow.
    """

    def __init__(self, delimiters: re.Pattern[str]) -> None:
        self.delimiters = delimiters
        self.finished: list[Section] = []
        self._begin_game()

    def _begin_game(self) -> None:
        # Each line number is 0 until that part of the game has begun.
        self.first_line = self.movetext_line = self.open_tag_line = 0
        self.size = self.variation_depth = 0
        self.tags: Tags = []
        self.tag_names: set[str] = set()
        self.movetext: list[str] = []  # By line, blank ones too, so that errors can name theirs.
        self.fault: ParseError | None = None
        self.open_tag = ""  # The text so far of a tag that runs on past the end of a line.
        self.in_comment = self.has_moves = self.after_blank = False
        self.result: str | None = None

    def finish_game(self) -> None:
        """Add the game so far to `finished`, if one has begun."""
        if self.open_tag:
            self._fail("a tag is never closed", self.open_tag_line)
        if self.first_line:
            text = "\n".join(self.movetext)
            self.finished.append(
                Section(
                    self.first_line, self.tags, text, self.movetext_line, self.result, self.fault
                )
            )
        self._begin_game()

    def feed(self, line: str, number: int) -> None:
        """Take the next line of the file."""
        self.size += len(line) + 1
        if self.size > MAX_RECORD_SIZE:
            message = f"a record is over the limit of {MAX_RECORD_SIZE:,} characters"
            raise ParseError(message, self.first_line or number)
        if not self.movetext and not self.open_tag and (tag := _PLAIN_TAG.fullmatch(line)):
            name, value = tag.groups()
            self._add_tag(name, value, number)
            return
        text = line.strip(BLANK)
        if self.open_tag and _TAG_START.match(text):
            # If the open tag took in more lines, those were this game's moves.
            self.has_moves = "\n" in self.open_tag
            self._fail("a tag is never closed", self.open_tag_line)
        if self.open_tag:
            text = f"{self.open_tag}\n{text}".rstrip()
            self.open_tag = ""
        elif self.in_comment and self.after_blank and self._opens_a_game(text):
            self.in_comment = False  # The comment was never closed, and must not hide this game.
        elif not text or (line[0] == "%" and not self.in_comment):  # A `%` escapes its line.
            self.after_blank = True
            return
        if text[0] != "[":
            text = line  # Moves keep their indentation, so that errors can name the column.
        at, end = 0, len(text)
        while at < end:
            may_be_tag = text[at] == "[" and not self.in_comment
            if may_be_tag and (not self.movetext or _TAG_START.match(text, at)):
                at = self._take_tag(text, at, number)
                while at < end and text[at] in BLANK:
                    at += 1
            else:
                at = self._take_moves(text, at, number)
        self.after_blank = False

    def _first_tag_name(self) -> str:
        """The name of the tag that the next game is likely to start with."""
        if not self.tags:
            return "Event"
        name, _ = self.tags[0]
        return name

    def _opens_a_game(self, text: str) -> bool:
        return text.startswith(('[Event "', f'[{self._first_tag_name()} "'))

    def _take_tag(self, text: str, start: int, number: int) -> int:
        """Read the tag at a place in a line, and return where it ends."""
        if self.has_moves or self.result:
            self.finish_game()
        tag = _STRICT_TAG.match(text, start)
        tag = tag or _LENIENT_TAG.match(text, start, start + _LONGEST_TAG)
        if tag:
            name, value = tag.groups()
            self._add_tag(name, _ESCAPE.sub(r"\1", value).replace("\n", " "), number)
            return tag.end()
        self.first_line = self.first_line or number
        rest = text[start:]
        if _TAG_START.match(rest) and len(rest) < _LONGEST_TAG and not rest.endswith("]"):
            self.open_tag = rest
            if "\n" not in rest:
                self.open_tag_line = number
        else:
            self._fail(f'{brief(rest)} is not a tag such as [Name "value"]', number)
        return len(text)

    def _add_tag(self, name: str, value: str, number: int) -> None:
        # A game that has tags alone, or was cut off among them, ends where they start again.
        may_have_ended = self.fault or (self.after_blank and len(self.tag_names) > 1)
        if may_have_ended and name == self._first_tag_name():
            self.finish_game()
        self.first_line = self.first_line or number
        self.after_blank = False
        self.tag_names.add(name)
        self.tags.append((name, value))
        if len(self.tags) > MAX_TAGS:
            raise ParseError(f"a game is over the limit of {MAX_TAGS:,} tags", self.first_line)

    def _take_moves(self, text: str, start: int, number: int) -> int:
        """Add what belongs to this game's movetext, and return where that ends."""
        end = self._scan_moves(text, start)
        if not self.movetext:
            self.first_line = self.first_line or number
            self.movetext_line = number
        while self.movetext_line + len(self.movetext) <= number:
            self.movetext.append("")
        self.movetext[-1] += text[start:end]
        if self.result and end < len(text):
            self.finish_game()
        return end

    def _scan_moves(self, text: str, at: int) -> int:
        """Follow comments, variations and the result up to a tag, another game or the line's end.

        Return the place at which it stopped.
        """
        end = len(text)
        while at < end:
            if self.in_comment:
                closing = text.find("}", at)
                if closing < 0:
                    break
                self.in_comment = False
                at = closing + 1
                continue
            found = self.delimiters.search(text, at)
            stop = found.start() if found else end
            # Words matter only as the game's first moves, or after its result as the next game's.
            if (self.result or not self.has_moves) and text[at:stop].strip(BLANK):
                if self.result:
                    return at
                self.has_moves = True
            if found is None:
                break
            at = found.end()
            match found[0]:
                case ";":
                    break
                case "[":
                    if _TAG_START.match(text, stop):
                        return stop
                case "{":
                    self.in_comment = True
                case "(":
                    self.variation_depth += 1
                case ")":
                    self.variation_depth -= 1
                case result if self.variation_depth <= 0:
                    self.result = result
        return end

    def _fail(self, message: str, number: int) -> None:
        """Mark the game as bad. Its first fault is the one that is reported."""
        self.fault = self.fault or ParseError(message, number)
        self.open_tag = ""
