"""A record behind a board."""

from __future__ import annotations

from typing import Any

from plyboard.apps.shared.players import Player
from plyboard.apps.web import replies
from plyboard.apps.web.replies import Message
from plyboard.apps.web.study.lines import RecordLine
from plyboard.game import Game
from plyboard.records import Record


class HostedRecord:
    """The `Hosted` for a record."""

    def __init__(self, record: Record) -> None:
        self.computers: dict[str, Player] = {}
        self._line = RecordLine(record)

    def version(self) -> int:
        return 0

    def game_at(self, place: object) -> Game[Any]:
        return self._line.game_at(place)

    def to_text(self, format_name: str, place: object) -> str:
        return self._line.to_text(format_name, place)

    def change(self, kind: str, message: Message) -> Message:
        raise replies.not_here(kind)

    def check_may_advise(self) -> None:
        """A record is there to be studied."""

    def due_computer(self, place: object) -> Player | None:
        return None

    def thinking_time(self, seconds: float) -> float:
        return seconds

    def play_for_computer(self, choice: object) -> None:
        raise replies.not_here("computer")

    def reply_to(self, message: Message, highlights: tuple[str, ...] = ()) -> dict[str, Any]:
        place = message.get("at")
        game = self.game_at(place)
        return {
            "version": self.version(),
            **replies.board(message, game, can_move=False, seen_from=None, may_animate=False),
            **replies.actions(game, ()),
            "can_advise": True,
            "computers": {},
            **self._line.describe(place),
        }
