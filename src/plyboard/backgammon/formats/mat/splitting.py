"""Where each match of a `.mat` file begins, also after one that was cut short."""

from __future__ import annotations

import re
from dataclasses import dataclass

from plyboard.backgammon.formats.mat.grammar import (
    HEADING,
    SCORES,
    Length,
    Tag,
    read_length,
    read_tag,
)
from plyboard.backgammon.formats.pasted import folded
from plyboard.backgammon.formats.transcript import Splitter

_LAST_TAG = re.compile(r'; \[[\w ]++"[^"]*+"\]$')
_COMMENT = re.compile(r"\s*+(?:#|;(?!\s*+\[))")


@dataclass
class _Match:
    """What has been seen so far of one match."""

    has_header: bool = False
    first_tag: str | None = None
    has_length: bool = False
    late_tag_line: int | None = None
    """The first line with a tag below the length, which may turn out to be another match's."""
    games: int = 0


class MatSplitter(Splitter):
    """A match begins with a header after a game, and where a header or the games start again."""

    def __init__(self) -> None:
        self._match = _Match()
        self._line_count = 0
        self._previous_text = ""

    def glued_start(self, line: str) -> int:
        found = None if _COMMENT.match(line) else _LAST_TAG.search(line)
        return found.start() if found else 0

    def take(self, line: str) -> int:
        text, tag, length = folded(line), read_tag(line), read_length(line)
        self._line_count += 1
        if begun := self._lines_of_new_header(tag, length):
            self._match = _Match()
        elif self._is_first_score_again(text):
            begun, self._match = 2, _Match(has_header=True, games=1)

        match = self._match
        match.has_header = match.has_header or bool(tag or length)
        if tag and match.first_tag is None:
            match.first_tag = tag.name
        if tag and match.has_length and match.late_tag_line is None:
            match.late_tag_line = self._line_count
        match.has_length = match.has_length or bool(length and length.is_bare)
        if match.has_header and HEADING.fullmatch(text):  # Above a header, it is a title.
            match.games += 1
        self._previous_text = text
        return begun

    def _lines_of_new_header(self, tag: Tag | None, length: Length | None) -> int:
        """How many lines, up to the latest, are the header of another match."""
        match = self._match
        if match.games:
            return 1 if tag or length else 0
        is_first_tag_again = tag is not None and tag.name == match.first_tag
        is_length_again = match.has_length and length is not None and length.is_bare
        if not (is_first_tag_again or is_length_again):
            return 0
        return 1 + self._line_count - (match.late_tag_line or self._line_count)

    def _is_first_score_again(self, text: str) -> bool:
        """Whether a line is the score 0 to 0 under a `Game 1` that follows other games."""
        if self._match.games < 2 or self._previous_text != "game 1":
            return False
        scores = SCORES.fullmatch(text)
        return scores is not None and scores.group("left_score", "right_score") == ("0", "0")
