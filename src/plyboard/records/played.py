"""A record's main line once it has been played, as tables and opening books need it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from plyboard.game import Ply
from plyboard.game.game import timeline_of
from plyboard.game.library import round_end
from plyboard.game.ply import chief_ply
from plyboard.records.node import Node
from plyboard.records.notes import PlyNotes
from plyboard.records.record import Record
from plyboard.rules import CHANCE, Position, Status
from plyboard.rules.hooks import key_of


class Choice(NamedTuple):
    """A move in its plain spelling, with the key of the position in which a player chose it."""

    key: int
    player: str
    move: str


class Opening(NamedTuple):
    """The first moves of a game, and how that game ended."""

    choices: list[Choice]
    status: Status


class Played(ABC):
    """Each list has an entry for every move, and is worked out only when it is asked for."""

    @abstractmethod
    def __len__(self) -> int: ...
    @abstractmethod
    def players(self) -> Sequence[str | None]: ...
    @abstractmethod
    def moves(self) -> Sequence[str | None]: ...
    @abstractmethod
    def texts(self) -> Sequence[str | None]: ...
    @abstractmethod
    def notes(self) -> Sequence[PlyNotes]: ...
    @abstractmethod
    def positions(self) -> Sequence[str]: ...
    @abstractmethod
    def keys(self) -> Sequence[int]: ...

    @abstractmethod
    def status(self) -> Status:
        """The ending that the record states."""

    @abstractmethod
    def end(self) -> Position[Any]:
        """The last position."""

    @abstractmethod
    def openings(self, plies: int) -> list[Opening]:
        """So many moves from the start, or in a match from the start of each of its games."""

    def warnings(self) -> Sequence[str]:
        """Those of the record."""
        return ()


class _Step(NamedTuple):
    node: Node
    ply: Ply[Any] | None
    """It has none if a node only confirms what the rules have done."""
    position: Position[Any]


class PlayedRecord(Played):
    """Any record. Making one raises the `ParseError` of a bad game."""

    def __init__(self, record: Record) -> None:
        handler = record.handler
        self._record = record
        self._game = game = handler.replay(record, [record.root])
        self._steps: list[_Step] = []
        self._round_ends: dict[int, Position[Any]] = {}  # By the number of plies up to there.
        timeline = timeline_of(game)
        for node in record.main_line():
            earlier = timeline.ply_count
            handler.advance(game, [node])
            if handler.is_move(node):
                ply = chief_ply(timeline.plies[earlier:])
                self._steps.append(_Step(node, ply, timeline.position))
            if timeline.ply_count > earlier and (end := round_end(game)):
                self._round_ends[timeline.ply_count] = end
        record.note_played(game)

    def __len__(self) -> int:
        return len(self._steps)

    def players(self) -> list[str | None]:
        return [ply.player if ply else None for _, ply, _ in self._steps]

    def moves(self) -> list[str | None]:
        return [_plain_spelling(ply) if ply else None for _, ply, _ in self._steps]

    def texts(self) -> list[str | None]:
        text_of = self._record.handler.text_of
        return [text_of(ply) if ply else node.move for node, ply, _ in self._steps]

    def notes(self) -> list[PlyNotes]:
        for_table = self._record.handler.spelling.for_table
        return [for_table(step.node) for step in self._steps]

    def positions(self) -> list[str]:
        return [position_text(step.position) for step in self._steps]

    def keys(self) -> list[int]:
        return [key_of(step.position) for step in self._steps]

    def status(self) -> Status:
        return self._record.handler.status(self._record, self._game)

    def end(self) -> Position[Any]:
        position: Position[Any] = self._game.position
        return position

    def openings(self, plies: int) -> list[Opening]:
        history, openings, start = self._game.history, [], 0
        statuses = {count: end.status() for count, end in self._round_ends.items()}
        statuses.setdefault(len(history), self.status())
        for end, status in statuses.items():
            chosen = [ply for ply in history[start:end] if not ply.action and ply.player != CHANCE]
            choices = [
                Choice(key_of(ply.before), str(ply.player), str(ply.move)) for ply in chosen[:plies]
            ]
            openings.append(Opening(choices, status))
            start = end
        return openings

    def warnings(self) -> Sequence[str]:
        return self._record.warnings


def position_text(position: Position[Any]) -> str:
    """A position's `to_text`, or else its diagram, since a user's game need have no such text."""
    to_text = getattr(position, "to_text", None)
    return str(to_text() if callable(to_text) else position)


def _plain_spelling(ply: Ply[Any]) -> str:
    return ply.text if ply.action else str(ply.move)
