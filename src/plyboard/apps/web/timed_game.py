"""A game with clocks at one table. A `LiveGame` keeps the time, and nothing is taken back."""

from __future__ import annotations

from typing import Any

from plyboard.apps.shared.players import Player, name_of
from plyboard.apps.web import replies
from plyboard.apps.web.live_host import carry_out_live, live_reply
from plyboard.apps.web.replies import Message
from plyboard.apps.web.study.lines import GameLine
from plyboard.errors import IllegalMoveError
from plyboard.game import Game
from plyboard.live.live_game import LiveGame, referee_of
from plyboard.rules import Action

_MOVES_TO_SAVE_TIME_FOR = 30


class TimedGame:
    """The `Hosted` for a game with clocks, which start with the first move."""

    def __init__(self, game: Game[Any], computers: dict[str, Player], clock: str) -> None:
        self.computers = computers
        self._live = LiveGame(game, clock=clock)
        self._referee = referee_of(self._live)
        self._line = GameLine(self._referee.game)

    def version(self) -> int:
        self._live.tick()
        return self._referee.board_revision

    def game_at(self, place: object) -> Game[Any]:
        return self._line.game_at(place)

    def to_text(self, format_name: str, place: object) -> str:
        return self._live.record(format_name).to_text()

    def change(self, kind: str, message: Message) -> Message:
        if kind not in ("click", "play", "act"):
            raise replies.not_here(kind)
        if message.get("version") != self.version():
            raise replies.moved_on()
        game, player = self._referee.game, self._live.turn
        if kind != "act":
            if not self._line.is_present(message.get("at")):
                raise replies.in_the_past()
            if self.due_computer(None):
                raise replies.computers_turn(player)
        choice, clicked, prefix = replies.choice_in(kind, message, game, player)
        if isinstance(choice, Action):
            if choice.player is None or choice.player in self.computers:
                raise replies.not_open(choice)
            player = choice.player
        carry_out_live(self._live, player, choice)
        return {"clicked": clicked, "prefix": prefix, "at": None}

    def check_may_advise(self) -> None:
        if not self._live.status().is_over:
            raise IllegalMoveError("a game with clocks has no advice until it is over", "no-advice")

    def due_computer(self, place: object) -> Player | None:
        """A computer moves wherever the page is looking, since its clock runs."""
        return None if self._live.status().is_over else self.computers.get(self._live.turn)

    def thinking_time(self, seconds: float) -> float:
        remaining = self._live.remaining(self._live.turn) or 0
        return min(seconds, remaining / _MOVES_TO_SAVE_TIME_FOR)

    def play_for_computer(self, choice: object) -> None:
        carry_out_live(self._live, self._live.turn, choice)

    def reply_to(self, message: Message, highlights: tuple[str, ...] = ()) -> dict[str, Any]:
        self._live.tick()
        humans = [player for player in self._live.players if player not in self.computers]
        seat = self._live.turn if self._live.turn in humans else next(iter(humans), None)
        seen_from = humans[0] if len(humans) == 1 else None
        reply = live_reply(
            self._live, self._line, message, seat=seat, seen_from=seen_from, highlights=highlights
        )
        return reply | {
            "can_advise": self._live.status().is_over,
            "computers": {player: name_of(each) for player, each in self.computers.items()},
            "computer_is_due": self.due_computer(None) is not None,
        }
