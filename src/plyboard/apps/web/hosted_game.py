"""What a host knows beside the game itself: who sits where, and what the pages have seen."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import ExitStack
from typing import Any

from plyboard.apps.shared.players import Player, name_of, seat
from plyboard.apps.web import clicks, replies
from plyboard.apps.web.lines import GameLine, RecordLine
from plyboard.core import checks
from plyboard.errors import IllegalMoveError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.game.library import round_end
from plyboard.game.saves import action_data
from plyboard.records import Record
from plyboard.rules import Position

MAX_SECONDS = 10
"""The longest that the computer may be given for a move in the browser."""
MAX_COMPUTER_PLIES = 1000
"""How long computers play on with no human's move between."""


class HostedGame:
    """A game or a record behind a board. It has no lock of its own: `BoardHost` guards it.

    A `place` is where in the move list a page is looking, as `line` numbers it.
    """

    def __init__(
        self, shown: Game[Any] | Record, players: Mapping[str, Player], seconds: float
    ) -> None:
        self.line: GameLine | RecordLine
        if isinstance(shown, Record):
            self.line = RecordLine(shown)
        else:
            self.line = GameLine(checks.instance("shown", shown, Game))
        self.game = self.line.game_at(None)
        self.computers: dict[str, Player] = checks.mapping("players", players, self.game.players)
        self.seconds = checks.number("seconds", seconds, 0, MAX_SECONDS)
        with ExitStack() as cleanup:  # Each is seated once, so that a bad one is refused now.
            for player in self.computers.values():
                seat(player, self.game, cleanup, seconds)
        self.computer_plies = 0
        """How many plies the computers have made since a human last did anything."""
        self._version = 0
        self._ply_of_version = timeline_of(self.game).latest
        self._dismissed_ply: Ply[Any] | None = None

    def version(self) -> int:
        """A number that rises whenever the latest ply is another, also by a change from Python."""
        latest = timeline_of(self.game).latest
        if latest is not self._ply_of_version:
            self._version += 1
            self._ply_of_version = latest
        return self._version

    def humans(self) -> list[str]:
        """The human players, with the one to move first."""
        humans = [player for player in self.game.players if player not in self.computers]
        return sorted(humans, key=lambda player: player != self.game.turn)

    def is_computers_turn(self) -> bool:
        """Whether the game goes on, with a computer to move."""
        return self.game.turn in self.computers and not self.game.status().is_over

    def is_computer_due(self, place: object) -> bool:
        """Whether a computer should move now. It waits while someone looks at an earlier place."""
        return (
            self.line.is_present(place)
            and self.is_computers_turn()
            and self.round_end() is None
            and self.computer_plies < MAX_COMPUTER_PLIES
        )

    def round_end(self) -> Position[Any] | None:
        """The end of a round, which stays in view until a human dismisses it."""
        if not self.line.is_live or self.game.last_ply is self._dismissed_ply:
            return None
        return round_end(self.game) if self.humans() else None

    def dismiss_round_end(self) -> None:
        """Go on from the end of a round to the next round."""
        self._dismissed_ply = self.game.last_ply

    def check_may_change(self, version: object) -> None:
        """Refuse any change to a record, and one from a page that has missed the latest ply."""
        if not self.line.is_live:
            raise IllegalMoveError("a record cannot be played on", "read-only")
        if version != self.version():
            raise replies.moved_on()

    def check_may_move(self, place: object) -> None:
        """Refuse a human's move at an earlier place, or for a computer."""
        if not self.line.is_present(place):
            raise replies.in_the_past()
        if self.is_computers_turn():
            raise IllegalMoveError(f"it is the computer's turn, as {self.game.turn}", "out-of-turn")

    def reply_to(
        self, message: replies.Message, highlights: tuple[str, ...] = ()
    ) -> dict[str, Any]:
        """All that a page shows at the message's place, with its clicks and its look."""
        line, version, has_changed = self.line, self.version(), False
        if line.is_live:
            message, has_changed = replies.brought_up_to(version, message)
        place = message.get("at")
        game, is_present = line.game_at(place), line.is_present(place)
        ended_round, humans = self.round_end() if is_present else None, self.humans()
        may_act = is_present and ended_round is None and bool(humans)
        actions = game.actions(humans[0]) if may_act else ()
        return {
            "version": version,
            "view": game.view(),
            **replies.board(
                message,
                game,
                can_move=may_act and game.turn not in self.computers and not game.status().is_over,
                # A human who plays against computers sees the board from that seat.
                seen_from=humans[0] if len(humans) == 1 else None,
                may_animate=has_changed,
                round_end=ended_round,
                highlights=highlights,
            ),
            "actions": [
                action_data(each) for each in actions if not clicks.is_about_a_square(each)
            ],
            "can_undo": line.is_live and self.game.can_undo,
            "can_redo": line.is_live and self.game.can_redo,
            "computers": {seat: name_of(player) for seat, player in self.computers.items()},
            "computer_is_due": self.is_computer_due(place),
            **line.describe(place),
        }
