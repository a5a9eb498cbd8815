"""What a `BoardHost` needs of the thing behind it: a game, a game with clocks, or a record."""

from __future__ import annotations

from typing import Any, Protocol

from plyboard.apps.shared.players import Player
from plyboard.apps.web.replies import Message
from plyboard.game import Game


class Hosted(Protocol):
    """It has no lock of its own: `BoardHost` guards it.

    A `place` is where in the move list a page is looking. `None` is a game as it stands, or the
    start of a record.
    """

    @property
    def computers(self) -> dict[str, Player]:
        """The seats that no human has, as they were given."""

    def version(self) -> int:
        """A number that rises with every change, also with one that Python makes."""

    def game_at(self, place: object) -> Game[Any]:
        """The game at a place. Copy it before changing it."""

    def to_text(self, format_name: str, place: object) -> str:
        """The text of a file. Where variations are lost, the line through `place` is kept."""

    def change(self, kind: str, message: Message) -> Message:
        """Do what a human asks for. Returns what then differs in the page's place and clicks."""

    def check_may_advise(self) -> None:
        """Refuse hints and analysis, if they would be cheating."""

    def due_computer(self, place: object) -> Player | None:
        """The computer that should move now, if any."""

    def thinking_time(self, seconds: float) -> float:
        """How much of the usual seconds the due computer can afford."""

    def play_for_computer(self, choice: object) -> None:
        """Carry out what the due computer has chosen."""

    def reply_to(self, message: Message, highlights: tuple[str, ...] = ()) -> dict[str, Any]:
        """All that a page shows at the message's place, with its clicks and its look."""
