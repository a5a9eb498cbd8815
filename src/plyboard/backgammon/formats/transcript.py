"""What the two record formats share: a match as one line of entries, without variations.

A node's `move` is an entry as the format spells it, and its property `game` tells which game of
the match it belongs to, counting from 1.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import Any

from plyboard.backgammon.engine.match import GameResult, Match
from plyboard.backgammon.engine.state import opening_state
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.variants import Rules, Variant
from plyboard.core import checks
from plyboard.core.text import printable
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game, Ply
from plyboard.records import Node, Record
from plyboard.records.decoding import Source
from plyboard.records.format import MAX_RECORD_SIZE, Format, refuse
from plyboard.rules.library import state_of

MAX_LINE = 2000
"""The most characters in a line of a record."""
MAX_LINES = 100_000
"""The most lines that one match may have."""

_BYTE_ORDER_MARK = "\ufeff"
_FILE_PADDING = "\x1a\0"  # Old programs end a file with Ctrl-Z or with zero bytes.

AnyGame = Game[BackgammonPosition]
Lines = list[tuple[int, str]]
"""The lines of a record that are not blank, each after its number."""


class Transcript(Format):
    """Cuts a file into matches. A subclass reads the lines of each, and plays the entries."""

    noun = "match"

    @abstractmethod
    def is_header(self, line: str) -> bool:
        """Whether a line, coming after a match's first game, begins another match."""

    @abstractmethod
    def record(self, lines: Lines) -> Record:
        """The record of a match's lines, with its tags read and its entries left for later."""

    @abstractmethod
    def append(self, parent: Node, game: AnyGame, entry: str) -> Node:
        """A new child for an entry that a user gives."""

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        lines: Lines = []
        size, has_game = 0, False
        for number, raw_line in enumerate(source.lines(MAX_RECORD_SIZE), 1):
            line = raw_line.lstrip(_BYTE_ORDER_MARK).rstrip(_FILE_PADDING).rstrip()
            if not line:
                continue
            if has_game and self.is_header(line[:MAX_LINE]):
                yield self._checked(source, lines)
                lines, size, has_game = [], 0, False
            size += len(line)
            if size > MAX_RECORD_SIZE or len(lines) == MAX_LINES:
                limits = f"{MAX_LINES:,} lines or {MAX_RECORD_SIZE:,} characters"
                raise ParseError(f"the match is over the limit of {limits}", number)
            lines.append((number, line))
            has_game = has_game or line.lower().split(maxsplit=1)[0] == "game"
        yield self._checked(source, lines)

    def add(self, parent: Node, game: Game[Any], move: object) -> Node:
        node = self.append(parent, game, checks.instance("an entry", move, str).strip())
        try:
            self.play(game.copy(), node)
        except ValueError:
            node.remove()
            raise
        return node

    def entries(self, record: Record) -> list[Node]:
        """The nodes to write, once it is sure that they will read back."""
        if any(len(node.children) > 1 for node in record.root.walk()):
            raise OptionError(f"a {self.name} file holds no variations")
        record.game()  # This replays every entry, and refuses a bad one.
        return record.main_line()

    def _checked(self, source: Source, lines: Lines) -> Record:
        """The record of some lines. A fault is kept for when the record's moves are asked for."""
        numbers = [number for number, _ in lines]
        try:
            if not lines:
                raise ParseError("the record is empty")
            for number, line in lines:
                if len(line) > MAX_LINE:
                    message = f"the line is over the limit of {MAX_LINE:,} characters"
                    raise ParseError(message, number)
            decoded = source.decode("\n".join(line for _, line in lines))
            record = self.record(list(zip(numbers, decoded.text.split("\n"), strict=False)))
            record.note_decoding(decoded)
        except ParseError as error:
            record = Record(self, {}, partial(refuse, error))
        record.line = numbers[0] if numbers else 1
        return record


def new_node(parent: Node, entry: str, line: int | None = None, *, opens: bool = False) -> Node:
    """A child in its parent's game, or in the next if it `opens` one."""
    node = parent.append(entry, line)
    node.properties["game"] = [str(game_of(parent) + 1 if opens else game_of(parent))]
    return node


def game_of(node: Node) -> int:
    """The number of a node's game; 0 before the first."""
    return int(node.properties["game"][0]) if "game" in node.properties else 0


def set_comments(found: list[tuple[Node, str]]) -> None:
    """Join the lines that were found after each node into its comment."""
    for node, lines in groupby(found, key=itemgetter(0)):
        node.comment = "\n".join(text.strip() for _, text in lines).strip()


def remarks(comment: str, mark: str) -> list[str]:
    """A comment as lines that begin with a mark."""
    return [f"{mark} {printable(line)}".rstrip() for line in comment.splitlines()]


def match_of(position: BackgammonPosition) -> Match:
    """The cube, the score and the results that stand beside a position's checkers."""
    return state_of(position).match


def usual_start(variant: Variant, rules: Rules) -> BackgammonPosition:
    """A match that is not set up, before its first opening throw."""
    return BackgammonPosition(opening_state(Match(variant, rules)))


def has_ended(game: AnyGame, node: Node) -> bool:
    """Whether the game that a node belongs to has its result."""
    return match_of(game.position).games >= game_of(node)


def require_in_play(game: AnyGame, node: Node) -> None:
    """Refuse an entry that stands outside a game."""
    if not game_of(node):
        raise ParseError("no game has begun")
    if has_ended(game, node):
        raise ParseError(f"this game is already over: {game.position.last_result}")


def result_of(ply: Ply[BackgammonPosition]) -> GameResult | None:
    """The result, if a ply ended a game."""
    return match_of(ply.after).result_since(match_of(ply.before))


def forfeit_note(ply: Ply[BackgammonPosition]) -> str:
    """A comment for a match that was given up undecided, which neither format can say."""
    status, points = ply.after.status(), ply.after.rules.points
    is_decided = 0 < points <= max(status.scores)
    return f"The match was given up: {status}." if status.winner and not is_decided else ""
