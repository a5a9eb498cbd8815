"""What a record format supplies. `lookup` finds the one for a name, a file or a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from plyboard.errors import PlyboardError
from plyboard.game import Game, Ply
from plyboard.records.annotation import MOVE_NAGS, NAGS, Annotation, with_remarks
from plyboard.records.commands import COMMANDS
from plyboard.records.decoding import Source
from plyboard.records.entries import Entry
from plyboard.records.lookup import handler_named
from plyboard.records.node import Node
from plyboard.records.notes import Spelling
from plyboard.records.record import Record
from plyboard.records.timing import Timing
from plyboard.rules import Status

MAX_RECORD_SIZE = 4_000_000
"""The most characters that one record may have."""
MAX_NODES = 200_000
"""The most nodes that one record's tree may have."""
MAX_NESTING = 10_000
"""The greatest depth to which variations may be nested."""


class Format(ABC):
    """Text to records and back, and records to games and back."""

    name: str
    options: ClassVar[tuple[str, ...]] = ()
    """The keywords that `read` takes for this format. They arrive as `Record.options`."""
    noun: ClassVar[str] = "game"
    """What an error calls one record."""
    holds_many: bool = True
    """Whether one file may hold several records."""
    holds_comments: ClassVar[bool] = True
    """Whether comments can be written. A record in memory may have them in any case."""
    holds_variations: ClassVar[bool] = False
    """Whether variations can be written."""
    keeps: ClassVar[str] = "the main line"
    """What it holds of a record that comes from another format."""
    separator: ClassVar[str] = "\n"
    """What is written between two records."""
    spelling: ClassVar[Spelling] = COMMANDS
    """How a node holds its clock, evaluation, arrows and marks."""

    @abstractmethod
    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        """The records one by one. A bad one is yielded too, and raises when it is used."""

    def scan(self, source: Source, options: Mapping[str, Any]) -> Iterator[Entry]:
        """`read`, for a format that has something cheaper than a record for some of its games."""
        return self.read(source, options)

    @abstractmethod
    def dump(self, record: Record) -> str:
        """The text of a record, ending in a line break."""

    @abstractmethod
    def new_game(self, record: Record) -> Game[Any]:
        """The game at the record's start, with the draw rules off."""

    @abstractmethod
    def from_game(self, game: Game[Any]) -> Record:
        """The record of a game."""

    def dialect_of(self, record: Record) -> Format:
        """What plays and writes a record, in a format that several games share."""
        return self

    def notation_of(self, record: Record) -> str | None:
        """The value of its game's option `notation` that is nearest to the record's moves."""
        return None

    def pin_guesses(self, record: Record) -> None:  # noqa: B027 (most formats guess nothing)
        """Put into the tags what is guessed from the main line, before that line is changed."""

    def converted(self, record: Record, name: str) -> Record:
        """A record of this format in another."""
        return Record.from_game(record.game(), name)

    def kept_in(self, name: str) -> str:
        """In words, what `converted` keeps."""
        return f"{handler_named(name).keeps} alone, without tags, comments or variations"

    def add_timing(self, record: Record, timing: Timing) -> None:  # noqa: B027
        """Add what the format can hold of a live game, to the record that `from_game` gave."""

    def holds(self, game: Game[Any]) -> bool:
        """Whether the format can hold a game of its kind, which may depend on the variant."""
        return True

    def examine(self, record: Record, game: Game[Any]) -> None:  # noqa: B027
        """Call `record.warn` where the record is at odds with the game that its main line gave."""

    def status(self, record: Record, game: Game[Any]) -> Status:
        """The ending that a record states, given the game that its main line gave."""
        return game.status()

    def is_move(self, node: Node) -> bool:
        """Whether a node counts as a move, and is no set-up, heading or result."""
        return node.move is not None

    def text_of(self, ply: Ply[Any]) -> str:
        """A move in the game's usual notation, for a table that has a row for each node."""
        return ply.text

    def play(self, game: Game[Any], node: Node) -> None:
        """Carry out one node, the root included, as any number of plies."""
        if node.move is not None:
            game.play(node.move)

    def add(self, parent: Node, game: Game[Any], move: object) -> Node:
        """Add a child for a move, given the game at the parent, which it must leave as it is."""
        text = game.play(move).text
        game.undo()
        return parent.append(text)

    def annotate(self, node: Node, annotation: Annotation) -> None:
        """Add what a review says of a node's move. All that the node has already is kept."""
        is_judged, verdict = not MOVE_NAGS.isdisjoint(node.nags), annotation.verdict
        if is_judged and verdict not in node.comment:
            verdict = f"A second opinion: {verdict}"
        node.comment = with_remarks(node.comment, self.evaluation_text(node, annotation), verdict)
        if annotation.judgement and not is_judged:
            node.nags = (*node.nags, NAGS[annotation.judgement])
        add_variation(node, annotation.better_line)

    def evaluation_text(self, node: Node, annotation: Annotation) -> str:
        """What a comment says of the values of its move."""
        return annotation.values and f"{annotation.values}."

    def replay(self, record: Record, nodes: Sequence[Node]) -> Game[Any]:
        """A new game with some nodes carried out, from the root on."""
        try:
            game = self.new_game(record)
        except PlyboardError as error:
            raise record.located(error, record.line) from error
        self.advance(game, nodes)
        return game

    def advance(self, game: Game[Any], nodes: Iterable[Node]) -> None:
        """Carry out nodes, and name the game and the line of one that fails."""
        play = self.play
        for node in nodes:
            try:
                play(game, node)
            except PlyboardError as error:
                raise node.record.located(error, node.line) from error


def add_variation(node: Node, line: Sequence[str]) -> None:
    """Add some moves in place of a node, unless a variation there begins as they do.

    A format may be unable to hold a move there, as where the node also sets the board up. The
    variation then ends before that move.
    """
    if not line or (parent := node.parent) is None:
        return
    with suppress(PlyboardError):
        siblings = parent.children
        added = parent.add(line[0])
        if added not in siblings:
            for move in line[1:]:
                added = added.add(move)
