"""Playing a shogi record's moves and end words, and making the record of a game."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, ClassVar

from plyboard.errors import IllegalMoveError, ParseError
from plyboard.fairy_chess.engine.declaration import DECLARE, may_declare
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import State
from plyboard.fairy_chess.formats.shogi import endings, text, times
from plyboard.fairy_chess.formats.shogi.converting import FORMATS_WITH_NOTES, copy_notes
from plyboard.fairy_chess.formats.shogi.endings import FOUL, PLAYERS, Ending, Endings
from plyboard.fairy_chess.formats.shogi.setup import SHOGI, TABLES
from plyboard.fairy_chess.game import FairyChessGame
from plyboard.fairy_chess.notation.conventions import checked_notation
from plyboard.game import Game
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.records.annotation import Annotation, with_remarks
from plyboard.records.decoding import Source
from plyboard.records.format import Format
from plyboard.records.record import refuse
from plyboard.records.timing import Timing, add_clocks
from plyboard.rules import Action, Status
from plyboard.rules.library import state_of
from plyboard.rules.status import ABORTED

Fill = Callable[[Record, Node], None]
"""What builds a record's tree under its root."""


class ShogiFormat(Format):
    """As in every format, a record's game has the moves, and its `status` the ending."""

    options = ("notation",)
    notation: ClassVar[str]
    end_words: ClassVar[Endings]

    @abstractmethod
    def records(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        """What `read` gives, once the options are known to be sound."""

    @abstractmethod
    def read_header(self, lines: text.Lines) -> tuple[dict[str, str], Fill]:
        """A record's tags, and what reads the rest of its lines when they are asked for."""

    @abstractmethod
    def start_of(self, record: Record) -> str:
        """The SFEN of a record's start."""

    @abstractmethod
    def write_start(self, record: Record, state: State) -> None:
        """Give a new record its start."""

    @abstractmethod
    def write_move(self, state: State, move: FairyChessMove) -> str:
        """A legal move in the format's spelling."""

    @abstractmethod
    def timing_tags(self, timing: Timing) -> dict[str, str]:
        """The tags of a live game's day and time controls."""

    def find_move(self, game: Game[Any], given: object) -> object:
        """What `play` takes for a move that may be in the format's own spelling."""
        return given

    def player_of(self, game: Game[Any], move: str) -> str:
        """Who makes a move, legal or not."""
        return game.turn

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        checked_notation(TABLES.variant, options.get("notation"))
        return self.records(source, options)

    def record_of(
        self, source: Source, raw: str, line: int, declared: str | None, options: Mapping[str, Any]
    ) -> Record:
        """The record of some text. A fault is kept for when its moves are asked for."""
        decoded = None
        try:
            decoded = text.decode(source, raw, declared)
            tags, fill = self.read_header(text.numbered_lines(decoded.text, line))
        except ParseError as error:
            tags, fill = {}, partial(refuse, error)
        record = Record(self, tags, fill, options)
        record.line = line
        if decoded:
            record.note_decoding(decoded)
        return record

    def holds(self, game: Game[Any]) -> bool:
        return bool(game.options["variant"] == SHOGI)

    def new_game(self, record: Record) -> FairyChessGame:
        start, notation = self.start_of(record), record.options.get("notation")
        return FairyChessGame(variant=SHOGI, start=start, draw_rules=False, notation=notation)

    def is_move(self, node: Node) -> bool:
        return node.move is not None and node.move not in self.end_words

    def play(self, game: Game[Any], node: Node) -> None:
        if node.move is None or node.move in self.end_words:
            return
        try:
            game.play(self.find_move(game, node.move))
        except IllegalMoveError as error:
            if error.reason in ("unreadable", "game-over") or not self._is_called_a_foul(node):
                raise
            game.resign(self.player_of(game, node.move), reason=FOUL)

    def status(self, record: Record, game: Game[Any]) -> Status:
        """A game has only draws by agreement, so the reason of a draw is the end word's."""
        last = _last_node(record)
        status = self.ended(game, last).status()
        if status.state == "draw" and last.move in self.end_words:
            return Status("draw", (), self.end_words[str(last.move)].reason)
        return status

    def ended(self, game: Game[Any], node: Node) -> Game[Any]:
        """The game at a node, with any end word there carried out as an action on a copy."""
        if node.move not in self.end_words:
            return game
        twin = game.copy()
        _end(twin, node, self.end_words[str(node.move)])
        return twin

    def notation_of(self, record: Record) -> str:
        return self.notation

    def converted(self, record: Record, name: str) -> Record:
        converted = Record.from_game(self.ended(record.game(), _last_node(record)), name)
        if name in FORMATS_WITH_NOTES:
            copy_notes(record, converted)
        return converted

    def kept_in(self, name: str) -> str:
        if name not in FORMATS_WITH_NOTES:
            return super().kept_in(name)
        return "the main line with its comments and the usual tags, but no variations"

    def examine(self, record: Record, game: Game[Any]) -> None:
        last = _last_node(record)
        if last.parent is None or last.move not in self.end_words:
            return
        if last.ply > sum(ply.move is not None for ply in game.history):
            self._warn_of_foul(last.parent, game)
        elif doubt := _doubt(str(last.move), self.end_words[str(last.move)], game):
            record.warn(doubt, last.line)

    def add(self, parent: Node, game: Game[Any], move: object) -> Node:
        if parent.move in self.end_words:
            message = f"this line has ended with {parent.move}; add to the node before that"
            raise IllegalMoveError(message, "game-over")
        if isinstance(move, str) and move in self.end_words:
            return parent.append(move)
        ply = game.play(self.find_move(game, move))
        game.undo()
        return parent.append(self.write_move(state_of(ply.before), ply.move))

    def spelled(self, node: Node) -> str:
        """A node's move or end word as it is written. A move that cannot be played is refused."""
        if self.is_move(node) and (ply := node.record.ply_at(node)).move:
            return self.write_move(state_of(ply.before), ply.move)
        return str(node.move)

    def annotate(self, node: Node, annotation: Annotation) -> None:
        """Neither format has glyphs, so the verdict is all in the comment."""
        if annotation.evaluation and node.evaluation is None:
            node.evaluation = annotation.evaluation
        node.comment = with_remarks(node.comment, annotation.verdict, separator="\n")

    def from_game(self, game: Game[Any]) -> Record:
        notation = game.options.get("notation")
        record = Record(self, {}, options={"notation": notation} if notation else {})
        self.write_start(record, state_of(timeline_of(game).start))
        node = record.root
        for ply in game.history:
            if ply.move:
                node = node.append(self.write_move(state_of(ply.before), ply.move))
        endings.append_ending(node, self.end_words, game)
        return record

    def add_timing(self, record: Record, timing: Timing) -> None:
        record.tags |= self.timing_tags(timing)
        clocks = (clock for ply, clock in timing.plies if ply.move)
        for node, clock in zip(record.main_line(), clocks, strict=False):
            if clock:
                node.properties[times.TIME] = [times.seconds_text(clock.spent)]
        add_clocks(record, timing)
        if timing.status == ABORTED:
            _last_node(record).append(endings.word_for(self.end_words, endings.UNDECIDED))

    def _is_called_a_foul(self, node: Node) -> bool:
        """Whether the end word of a foul comes straight after a move."""
        following = (self.end_words.get(str(child.move)) for child in node.children)
        return any(ending and ending.reason == FOUL for ending in following)

    def _warn_of_foul(self, node: Node, game: Game[Any]) -> None:
        """Say why a move is illegal, given the game that it lost."""
        before = game.copy()
        before.undo()
        try:
            before.play(self.find_move(before, node.move))
        except IllegalMoveError as error:
            node.record.warn(f"{error}; the move is not played, and loses the game", node.line)


def _last_node(record: Record) -> Node:
    return [record.root, *record.main_line()][-1]


def _doubt(word: str, ending: Ending, game: Game[Any]) -> str | None:
    """What is to be said of an end word that the last position does not bear out."""
    state, on_board = state_of(game.position), game.position.status()
    if on_board.is_over:
        agrees = ending == endings.UNDECIDED or ending.loser(state.seat) == state.seat
        return None if agrees else f"{word} is ignored, since on the board {on_board}"
    if ending == endings.CHECKMATE:
        return f"it is not checkmate, but {word} counts"
    if ending == endings.DECLARATION and not may_declare(state):
        return f"the 27-point rule is not met, but {word} counts"
    return None


def _end(game: Game[Any], node: Node, ending: Ending) -> None:
    """End a game as a word says, unless the board or an illegal move has ended it already."""
    if game.status().is_over:
        return
    state = state_of(game.position)
    stated = endings.stated_status(ending, node, state.seat)
    if stated.state == "draw":
        game.agree_draw()
    elif ending == endings.DECLARATION and may_declare(state):
        game.act(Action(DECLARE, game.turn))
    elif stated.winner:
        game.resign(PLAYERS[1 - PLAYERS.index(stated.winner)], reason=str(stated.reason))
