"""What the two record formats share: cutting a file into matches, and checking how each ends."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, ClassVar

from plyboard.backgammon.engine.dice import write_dice
from plyboard.backgammon.formats import closing, pasted
from plyboard.backgammon.formats.nodes import AnyGame, Lines, last_node, remarks
from plyboard.core import checks
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game, Ply
from plyboard.records import Node, Record
from plyboard.records.annotation import Annotation, with_remarks
from plyboard.records.decoding import Source
from plyboard.records.endings import TERMINATIONS
from plyboard.records.format import MAX_RECORD_SIZE, Format
from plyboard.records.record import refuse
from plyboard.records.timing import Timing, add_clocks, date_tags, time_control_tags
from plyboard.rules.status import ABORTED

MAX_LINE = 2000
"""The most characters in a line of a record."""
MAX_LINES = 100_000
"""The most lines that one match may have."""

_BYTE_ORDER_MARK = "\ufeff"
_REPEATS = re.compile(r"\((\d)\)")  # As in `13/11(2)`.
_FILE_PADDING = "\x1a\0"  # Old programs end a file with Ctrl-Z or with zero bytes.


class Splitter(ABC):
    """Follows the lines of one file, and tells where each match begins."""

    @abstractmethod
    def glued_start(self, line: str) -> int:
        """Where a match begins within a line, as it does after one that was cut short; else 0."""

    @abstractmethod
    def take(self, line: str) -> int:
        """Take the next line. If that shows another match to have begun, tell how many it has."""


class Transcript(Format):
    """A subclass reads the lines of each match, and plays the entries."""

    noun = "match"
    splitter: ClassVar[type[Splitter]]
    comment_mark: ClassVar[str]

    @abstractmethod
    def record(self, lines: Lines) -> Record:
        """The record of a match's lines, with its tags read and its entries left for later."""

    @abstractmethod
    def append(self, parent: Node, game: AnyGame, entry: str) -> Node:
        """A new child for an entry that a user gives."""

    @abstractmethod
    def carry_out(self, game: AnyGame, node: Node) -> str | None:
        """Play a node, and return a warning if it is at odds with the game.

        A warning tells what was found, and after a semicolon, how that was read.
        """

    @abstractmethod
    def lay_out(self, record: Record) -> list[str]:
        """The lines of a record whose entries are known to be sound."""

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        splitter = self.splitter()
        lines: Lines = []
        size = 0
        for number, line in _lines(source, splitter):
            lines.append((number, line))
            size += len(line)
            if begun := splitter.take(pasted.legible(line[:MAX_LINE])):
                yield self._checked(source, lines[:-begun])
                lines = lines[-begun:]
                size = sum(len(text) for _, text in lines)
            if size > MAX_RECORD_SIZE or len(lines) > MAX_LINES:
                limits = f"{MAX_LINES:,} lines or {MAX_RECORD_SIZE:,} characters"
                raise ParseError(f"the match is over the limit of {limits}", number)
        yield self._checked(source, lines)

    def play(self, game: Game[Any], node: Node) -> None:
        if warning := self.carry_out(game, node):
            node.record.warn(warning, node.line)

    def add_timing(self, record: Record, timing: Timing) -> None:
        """A forfeit on time is in the record already, and an aborted match is an unfinished one."""
        record.tags |= date_tags("EventDate", timing)
        if timing.status == ABORTED:
            record.tags["Termination"] = TERMINATIONS["aborted"]
        if any(timing.controls.values()):
            record.tags |= time_control_tags(timing)
            add_clocks(record, timing)

    def text_of(self, ply: Ply[Any]) -> str:
        """A roll has no node of its own, so its dice stand before the play."""
        dice = "" if ply.action else write_dice(ply.before.dice)
        return f"{dice}: {ply.text}" if dice else ply.text

    def examine(self, record: Record, game: Game[Any]) -> None:
        last = last_node(record)
        place = closing.what_is_missing(game, last)
        if place and not closing.is_marked_unfinished(record):
            record.warn(f"the record ends {place}, so it may have been cut short", last.line)

    def add(self, parent: Node, game: Game[Any], move: object) -> Node:
        node = self.append(parent, game, checks.instance("an entry", move, str).strip())
        try:
            self._require_sound(game.copy(), node)
        except ValueError:
            node.remove()
            raise
        return node

    def annotate(self, node: Node, annotation: Annotation) -> None:
        """These formats have neither glyphs nor variations, so all goes into the comment.

        A node may hold both a cube action and a play, so the remark names its move. It ends with
        its only closing parenthesis and has no colon, or GNU Backgammon would take it for moves.
        """
        said = f"{annotation.move}, with {annotation.values}. {annotation.verdict}".strip()
        remark = "(" + _REPEATS.sub(r" x\1", said) + ")"
        node.comment = with_remarks(node.comment, remark, separator="\n")

    def dump(self, record: Record) -> str:
        if any(len(node.children) > 1 for node in record.root.walk()):
            raise OptionError(f"a {self.name} file holds no variations")
        game = record.game()  # This replays every entry, and refuses a bad one.
        lines = self.lay_out(record)
        if closing.what_is_missing(game, last_node(record)):
            lines += remarks(closing.UNFINISHED, self.comment_mark)
        return "\n".join(lines) + "\n"

    def _require_sound(self, game: AnyGame, node: Node) -> None:
        """Play a user's entry. What would be a warning in a file is refused here."""
        if warning := self.carry_out(game, node):
            finding, _, _ = warning.partition("; ")
            raise ParseError(finding)

    def _checked(self, source: Source, lines: Lines) -> Record:
        """The record of some lines. A fault is kept for when the record's moves are asked for."""
        numbers, decoded = [number for number, _ in lines], None
        try:
            if not lines:
                raise ParseError("the record is empty")
            for number, line in lines:
                if len(line) > MAX_LINE:
                    message = f"the line is over the limit of {MAX_LINE:,} characters"
                    raise ParseError(message, number)
            decoded = source.decode("\n".join(line for _, line in lines))
            texts = pasted.with_plain_spaces(decoded.text).split("\n")
            numbered = zip(numbers, texts, strict=False)
            record = self.record([(number, text) for number, text in numbered if text.strip()])
        except ParseError as error:
            record = Record(self, {}, partial(refuse, error))
        if decoded:
            record.note_decoding(decoded)  # A wrong guess may be the cause of a fault.
        record.line = numbers[0] if numbers else 1
        return record


def _lines(source: Source, splitter: Splitter) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, each after its number. One shared by two matches is cut."""
    for number, raw_line in enumerate(source.lines(MAX_RECORD_SIZE), 1):
        line = raw_line.lstrip(_BYTE_ORDER_MARK).rstrip(_FILE_PADDING).rstrip()
        start = splitter.glued_start(line) if len(line) <= MAX_LINE else 0
        for piece in (line[:start], line[start:]):
            if piece.strip():
                yield number, piece
