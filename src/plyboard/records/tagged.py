"""The base of PGN, PDN and PGN4: records from the shared grammar, and back to text."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, ClassVar

from plyboard.core import checks
from plyboard.errors import OptionError, ParseError
from plyboard.records.decoding import Source
from plyboard.records.format import MAX_RECORD_SIZE, Format, refuse
from plyboard.records.record import Node, Record
from plyboard.records.tagged_reader import Grammar, Section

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
        line, tags, movetext, movetext_line, result, fault = section
        encoding = source.encoding or "utf-8"
        if not (movetext.isascii() and all(map(str.isascii, map("".join, tags)))):
            joined = "\n".join([*(text for tag in tags for text in tag), movetext])
            try:
                joined, encoding = source.decode(joined)
            except ParseError as error:
                fault = fault or error
            *texts, movetext = joined.split("\n", 2 * len(tags))
            tags = list(zip(texts[::2], texts[1::2], strict=True))
        fill = partial(refuse, fault) if fault else partial(self._fill, movetext, movetext_line)
        record = Record(self, _merged(tags), fill, options)
        record.line, record.encoding = line, encoding
        if result and result != "*":
            record.tags.setdefault("Result", result)
        return record

    def _fill(self, movetext: str, line: int, record: Record, root: Node) -> None:
        self.grammar.parse(movetext, line, record, root)

    def _words(self, root: Node) -> Iterator[str]:
        """The movetext. A stack of nodes and brackets stands in for recursion."""
        yield from _remarks(root)
        stack: list[Node | str] = [*root.children[:1]]
        broken, opening = True, ""
        pending: list[str] = []
        while stack:
            node = stack.pop()
            if isinstance(node, str):
                broken = True
                if node == "(":
                    opening = "("
                else:
                    pending[-1] += ")"
                continue
            yield from pending
            number, text = self.written(node)
            pending = _comment(node.comment_before)
            skip_number = number.endswith("...") and not (broken or pending)
            pending += [text if skip_number else f"{number} {text}".lstrip(), *_remarks(node)]
            pending[0], opening, broken = opening + pending[0], "", bool(node.comment)
            siblings = node.parent.children if node.parent else []
            stack += node.children[:1]
            if siblings[0] is node:
                for variation in reversed(siblings[1:]):
                    stack += (")", variation, "(")
        yield from pending


def _merged(tags: list[tuple[str, str]]) -> dict[str, str]:
    """The tags by name. The values of a repeated one are joined by line breaks, so none is lost."""
    merged = dict(tags)
    if len(merged) < len(tags):
        values: dict[str, dict[str, None]] = {name: {} for name in merged}
        for name, value in tags:
            values[name][value] = None
        merged = {name: "\n".join(each) for name, each in values.items()}
    return merged


def _tag_line(name: str, value: str) -> str:
    if not re.fullmatch(r'[^\s"\[\]%]+', name):
        raise OptionError(f"{checks.brief(name)} cannot be the name of a tag")
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return "".join(f'[{name} "{part}"]\n' for part in re.split(r"\r\n?|\n", escaped))


def _remarks(node: Node) -> list[str]:
    nags = [f"${checks.whole_number('a NAG', nag, 0, 999)}" for nag in node.nags]
    return nags + _comment(node.comment)


def _comment(text: str) -> list[str]:
    """A comment's words. Braces cannot hold a `}`, so such a comment runs to the end of a line."""
    words = re.findall(
        r"(?:\[%[^\[\]]*\]|\S)+", " ".join(checks.instance("a comment", text, str).split())
    )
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
        if lines[-1] and len(lines[-1]) + len(word) >= _WIDTH and not word.startswith(("%", "[")):
            lines.append("")
        first, *rest = word.split("\n")
        lines[-1] += f" {first}" if lines[-1] else first
        lines += rest
    return "\n".join(lines)
