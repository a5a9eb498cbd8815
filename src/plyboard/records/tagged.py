"""The base of PGN, PDN and PGN4: records from the shared grammar, and back to text."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from typing import Any, ClassVar

from plyboard.core import checks
from plyboard.errors import OptionError, ParseError
from plyboard.records.charset import Decoded
from plyboard.records.decoding import Source
from plyboard.records.format import MAX_RECORD_SIZE, Format, refuse
from plyboard.records.record import Node, Record
from plyboard.records.sections import Section, Tags
from plyboard.records.tagged_reader import Grammar

ROSTER = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
    "Result": "*",
}
"""The seven tags that every exported game has, with their values for "unknown"."""

_WIDTH = 79
_LARGEST_NAG = 999
_TAG_NAME = re.compile(r'[^\s"\[\]%]+')
# A command such as `[%clk 0:03:00]` counts as one word, so that no line break falls inside it.
_COMMENT_WORD = re.compile(r"(?:\[%[^\[\]]*\]|\S)+")


class TaggedFormat(Format):
    """A format of tags and movetext. Writing replays every line, so only legal games get out."""

    grammar: ClassVar[Grammar]

    @abstractmethod
    def written(self, node: Node) -> tuple[str, str]:
        """A move's number, such as `3.` or `3...`, and its text as the format writes it.

        A number that ends in `...` is left out where the line runs on unbroken.
        """

    def ordered_tags(self, record: Record) -> Mapping[str, str]:
        """The tags to write, in order."""
        return record.tags

    def end_marker(self, record: Record) -> str:
        """What follows the last move."""
        return "*"

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        for section in self.grammar.sections(source.lines(MAX_RECORD_SIZE)):
            yield self._record(section, source, options)

    def dump(self, record: Record) -> str:
        words = [*self._words(record.root), self.end_marker(record)]
        tags = "".join(_tag_line(*tag) for tag in self.ordered_tags(record).items())
        return f"{tags}\n{_wrapped(words)}\n".lstrip("\n")

    def movetext(self, record: Record) -> str:
        """The moves on one line, with no end marker."""
        return " ".join(self._words(record.root))

    def _record(self, section: Section, source: Source, options: Mapping[str, Any]) -> Record:
        """The record of one game's text, whose moves are parsed when they are asked for."""
        line, tags, movetext, movetext_line, result, fault = section
        decoded = None
        if not (movetext.isascii() and "".join(chain.from_iterable(tags)).isascii()):
            try:
                tags, movetext, decoded = _decoded(tags, movetext, source)
            except ParseError as error:
                fault = fault or error
        fill = partial(refuse, fault) if fault else partial(self._fill, movetext, movetext_line)
        record = Record(self, _merged(tags), fill, options)
        record.line, record.encoding = line, source.encoding or "utf-8"
        if decoded:
            record.note_decoding(decoded)
        if result and result != "*":
            record.tags.setdefault("Result", result)
        return record

    def _fill(self, movetext: str, line: int, record: Record, root: Node) -> None:
        self.grammar.parse(movetext, line, record, root)

    def _words(self, root: Node) -> list[str]:
        """The movetext, in the pieces between which a line may break."""
        words = _annotations(root)
        needs_number, opens_variation = True, False
        for item in _in_written_order(root):
            if isinstance(item, Node):
                move_words = self._move_words(item, needs_number)
                if opens_variation:
                    move_words[0] = "(" + move_words[0]
                words += move_words
                needs_number, opens_variation = bool(item.comment), False
            elif item == "(":
                needs_number = opens_variation = True
            else:
                words[-1] += ")"
                needs_number = True
        return words

    def _move_words(self, node: Node, needs_number: bool) -> list[str]:
        """A move with its number and all that is said before and after it."""
        number, text = self.written(node)
        before = _comment(node.comment_before)
        if needs_number or before or not number.endswith("..."):
            text = f"{number} {text}".lstrip()
        return [*before, text, *_annotations(node)]


def _in_written_order(root: Node) -> Iterator[Node | str]:
    """The nodes after the root, with each variation in brackets after the move that it replaces.

    A stack stands in for recursion, so what comes later is pushed first.
    """
    stack: list[Node | str] = [*root.children[:1]]
    while stack:
        item = stack.pop()
        yield item
        if isinstance(item, Node) and item.parent:
            stack += item.children[:1]
            main, *variations = item.parent.children
            if item is main:
                for variation in reversed(variations):
                    stack += (")", variation, "(")


def _decoded(tags: Tags, movetext: str, source: Source) -> tuple[Tags, str, Decoded]:
    """A game's tags and movetext in the one encoding that fits them all, and how that was found."""
    # Each name and value goes on a line of its own, as none of them holds a line break.
    decoded = source.decode("\n".join([*chain.from_iterable(tags), movetext]))
    *texts, movetext = decoded.text.split("\n", 2 * len(tags))
    names, values = texts[::2], texts[1::2]
    return list(zip(names, values, strict=True)), movetext, decoded


def _merged(tags: Tags) -> dict[str, str]:
    """The tags by name. A repeated one has its different values, joined by line breaks."""
    merged = dict(tags)
    if len(merged) < len(tags):
        values: dict[str, list[str]] = {name: [] for name in merged}
        for name, value in tags:
            values[name].append(value)
        merged = {name: "\n".join(dict.fromkeys(each)) for name, each in values.items()}
    return merged


def _tag_line(name: str, value: str) -> str:
    if not _TAG_NAME.fullmatch(name):
        raise OptionError(f"{checks.brief(name)} cannot be the name of a tag")
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return "".join(f'[{name} "{part}"]\n' for part in re.split(r"\r\n?|\n", escaped))


def _annotations(node: Node) -> list[str]:
    """The words that follow a move: its NAGs and its comment."""
    nags = [f"${checks.whole_number('a NAG', nag, 0, _LARGEST_NAG)}" for nag in node.nags]
    return nags + _comment(node.comment)


def _comment(text: str) -> list[str]:
    """A comment's words. Braces cannot hold a `}`, so such a comment runs to the end of a line."""
    checks.instance("a comment", text, str)
    words = _COMMENT_WORD.findall(" ".join(text.split()))
    if "}" in text:
        return [f"; {' '.join(words)}\n"]
    if words:
        words[0] = "{" + words[0]
        words[-1] += "}"
    return words


def _wrapped(words: Iterable[str]) -> str:
    """Lines of at most 79 characters, none of which could be taken for a tag or an escape."""
    lines = [""]
    for word in filter(None, words):
        overflows = len(lines[-1]) + len(" ") + len(word) > _WIDTH
        if overflows and lines[-1] and not word.startswith(("%", "[")):
            lines.append("")
        first, *rest = word.split("\n")
        lines[-1] += f" {first}" if lines[-1] else first
        lines += rest
    return "\n".join(lines)
