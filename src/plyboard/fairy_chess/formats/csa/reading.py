"""A CSA file cut into games, and the lines of each as tags, a start and moves."""

import re
from collections.abc import Iterator
from functools import partial

from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.fairy_chess.formats.csa import start, words
from plyboard.fairy_chess.formats.csa.words import END_WORDS, MOVE, SIGNS
from plyboard.fairy_chess.formats.shogi.format import Fill
from plyboard.fairy_chess.formats.shogi.setup import EVEN, SFEN, Setup
from plyboard.fairy_chess.formats.shogi.text import DECLARATION, Lines, on_line, tags_of
from plyboard.fairy_chess.formats.shogi.times import SECONDS, TIME
from plyboard.fairy_chess.formats.shogi.tree import TreeBuilder
from plyboard.records import Node, Record
from plyboard.records.decoding import Source
from plyboard.records.format import MAX_RECORD_SIZE

TAG = re.compile(r"(?:(?P<player>N[-+])|\$(?P<name>[^:\r\n]{1,100}):)(?P<value>.*)")

_SEPARATOR = "/"
_VERSION = re.compile(r"V[0-9](?:\.[0-9]{1,2})?")
# Files that were joined have no separator, but each begins in one of these ways.
_BEGINNING = re.compile(rf"\ufeff?(?:{_VERSION.pattern}\s*$|N[-+]|P[I1]|'(?:CSA )?encoding=)")
_PLAY = re.compile(r"[-+][0-9]|%")
# A comment takes the rest of its line, commas and all.
_STATEMENT = re.compile(r"'.*|[^,\s][^,]*+")


def games(source: Source) -> Iterator[tuple[int, str]]:
    """The text of each game, not yet decoded, after the number of its first line."""
    lines: list[str] = []
    first, size, has_play = 1, 0, False
    for number, line in enumerate(source.lines(MAX_RECORD_SIZE), 1):
        is_separator = line.strip() == _SEPARATOR
        if is_separator or (has_play and _BEGINNING.match(line)):
            yield first, "\n".join(lines)
            lines, first, size, has_play = [], number + is_separator, 0, False
        if not is_separator:
            lines.append(line)
            size += len(line) + 1
            has_play = has_play or bool(_PLAY.match(line))
        if size > MAX_RECORD_SIZE:
            raise ParseError(
                f"the game is over the limit of {MAX_RECORD_SIZE:,} characters", number
            )
    yield first, "\n".join(lines)


def read_header(lines: Lines) -> tuple[dict[str, str], Fill]:
    """The tags, and what reads all the other lines."""
    written: list[tuple[str, str]] = []
    others: Lines = []
    for number, line in lines:
        if tag := TAG.fullmatch(line):
            written.append((tag["player"] or tag["name"], tag["value"]))
        elif not DECLARATION.match(line):
            others.append((number, line))
    return tags_of(written), partial(_fill, others)


def _fill(lines: Lines, record: Record, root: Node) -> None:
    reader = _Reader(root)
    for number, line in lines:
        with on_line(number):
            for statement in _STATEMENT.findall(line):
                reader.read(statement, number)
    reader.tree.finish()
    root.properties[SFEN] = [reader.start()]


class _Reader:
    """Takes the statements that are not tags, one by one."""

    def __init__(self, root: Node) -> None:
        self.tree = TreeBuilder(root, END_WORDS)
        self._root = root
        self._placing: Lines = []
        self._turn: str | None = None

    def read(self, statement: str, place: int) -> None:
        tree, text = self.tree, statement.rstrip()
        if text.startswith("'**"):
            tree.last.properties.setdefault(words.ANALYSIS, []).append(text[3:].strip())
        elif text.startswith("'"):
            tree.add_comment(statement[1:].removeprefix("*").removeprefix(" "))
        elif MOVE.fullmatch(text) or text in END_WORDS:
            # A server logs the end word that a player sends, and then its own.
            if not (tree.has_ended and text == tree.last.move):
                tree.add_move(text, place)
        elif tree.last is not self._root:
            self._read_time(text, place)
        elif text in SIGNS:
            self._turn = text
        elif text.startswith("P"):
            self._placing.append((place, text))
        elif not _VERSION.fullmatch(text):
            self._pass_over(text, place)

    def start(self) -> str:
        """The SFEN of the start, once all is read."""
        setup, record = Setup(), self._root.record
        signs = (str(node.move)[0] for node in self._root.children if node.move not in END_WORDS)
        turn = self._turn or next(signs, SIGNS[0])
        if self._placing:
            start.read(self._placing, setup)
        elif self._root.children:
            record.warn("the game has no start, so the usual one is taken")
            setup.use_handicap(EVEN)
        else:
            raise ParseError("this is not CSA: it has neither a start nor moves")
        setup.seat = SIGNS.index(turn)
        with on_line(self._placing[0][0] if self._placing else None):
            return setup.to_sfen()

    def _read_time(self, text: str, place: int) -> None:
        if text.startswith("T") and SECONDS.fullmatch(text[1:]):
            self.tree.last.properties[TIME] = [text[1:]]
        else:
            self._pass_over(text, place)

    def _pass_over(self, text: str, place: int) -> None:
        """What may be a damaged move or start is refused, since the game would come out wrong."""
        if re.match(r"[-+]?[0-9]{3}|[-+][0-9]|P[-+I1-9]", text):
            raise ParseError(f"{brief(text)} is not a move such as +7776FU")
        self._root.record.warn(f"{brief(text)} is not CSA, and is skipped", place)
