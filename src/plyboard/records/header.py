"""The `[Name "value"]` tags that start a game of PGN, PDN or PGN4, as real files have them."""

from __future__ import annotations

import re
from typing import NamedTuple

Tags = list[tuple[str, str]]
"""Names with their values, in the file's order and with any repeats."""

LONGEST_TAG = 10_000
"""How far the end of a tag that breaks the standard is looked for."""

# A tag is read by the first of three patterns that fits. Nearly all are plain: alone on their
# line, with no escapes. A strict one follows the standard. A lenient one ends at the last quote
# before a bracket, since real files leave quotes and backslashes inside the value unescaped.
PLAIN_TAG = re.compile(r'\[(\w+) "([^"\\]*)"\]')
_STRICT_TAG = re.compile(r'\[[ \t]*([^\s"\[\]]+)(?<!\udca0)\s*"((?:[^"\\]|\\.)*+)"[ \t]*\]', re.S)
_LENIENT_TAG = re.compile(
    r'\[[ \t]*([^\s"\[\]]+)\s*"(.*?)"[ \t]*\](?=\s*(?:\[|[^"]*$|[{;\d]))', re.S
)
TAG_START = re.compile(r'\[[ \t]*[^\s"\[\]%]+[ \t]*"')
BROKEN_TAG = re.compile(r"\[\w*+\s*+(?:$|\[)|\[(?:Event|Site|White|Black|FEN|Variant|GameType) ")
"""What is meant as a game's first tag, though it is cut off or has no quotes."""
_LATER_TAG = re.compile(r'\[\w++ "[^"]*+(?:"\]\s*+(?:$|[\[{\d])|$)')
_ESCAPE = re.compile(r'\\(["\\])')


class Tag(NamedTuple):
    """A tag, and the place after it."""

    name: str
    value: str
    end: int


def read_tag(text: str, plain_text: str, start: int) -> Tag | int | None:
    """The tag at a place in a text, which is also given with plain quotes and spaces.

    If it was cut off and another tag follows at once, this is the place of that one.
    """
    tag = _STRICT_TAG.match(text, start) or _STRICT_TAG.match(plain_text, start)
    if not tag:
        tag = _LENIENT_TAG.match(plain_text, start, start + LONGEST_TAG)
        if later := _LATER_TAG.search(plain_text, start + 1, tag.end() if tag else len(text)):
            return later.start()
    if not tag:
        return None
    name, value = (text[slice(*tag.span(group))] for group in (1, 2))
    return Tag(name, _ESCAPE.sub(r"\1", value).replace("\n", " "), tag.end())


class Header:
    """A game's tags so far, which may turn out to hold the first tags of the next game.

    That happens when a game has tags alone, or was cut off among them. One repeated name does not
    show it, since real headers have such. It takes a repeat across a gap: a blank line, prose, a
    broken tag, or an earlier repeat of a name that starts headers.
    """

    def __init__(self) -> None:
        self.tags: Tags = []
        self.places: dict[str, int] = {}  # Where each name first stands.
        self._gap_place = self._gap_line = 0

    def note_gap(self, line: int) -> None:
        """Note that the next tag, which is on this line, may be the first of another game."""
        self._gap_place, self._gap_line = len(self.tags), line

    def starts_headers(self, name: str) -> bool:
        """Whether the next game's first tag is likely to have this name."""
        return name == "Event" or self.places.get(name) == 0

    def split_for(self, name: str, line: int) -> tuple[Tags, int] | None:
        """If a tag of this name shows two games, give up the second's tags, with its first line."""
        earlier = self.places.get(name)
        if earlier is None:
            return None
        if earlier < self._gap_place:
            self.tags, second = self.tags[: self._gap_place], self.tags[self._gap_place :]
            return second, self._gap_line
        last_name, _ = self.tags[-1]
        if self.starts_headers(name) and name != last_name:  # In a row, they are one tag's lines.
            self.note_gap(line)
        return None
