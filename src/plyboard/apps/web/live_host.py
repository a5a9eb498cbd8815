"""`LiveHost`: the Python end of a browser board that is tied to one seat of a live game."""

from __future__ import annotations

from typing import Any

from plyboard.apps.web import clicks, replies
from plyboard.apps.web.lines import GameLine
from plyboard.apps.web.replies import Message
from plyboard.core import checks
from plyboard.errors import IllegalMoveError, PlyboardError
from plyboard.game.library import round_end
from plyboard.game.saves import action_data, read_action
from plyboard.game.view import status_data
from plyboard.live.live_game import LiveGame, referee_of
from plyboard.rules import Action

_MESSAGE_TYPES = ("show", "poll", "click", "play", "act", "offer", "answer")
_SHOWN_BESIDE_THE_BOARD = ("seat", "revision", "turn", "clocks", "offers", "may_offer")


class LiveHost:
    """Answers the messages of a `<ply-board>` for one seat of a live game, or for a spectator.

    It keeps nothing itself, so a server may make one for each request, and afterwards stores
    `live.events_after` the earlier revision. A game with clocks takes no move until its `start`.

    >>> import plyboard
    >>> live = plyboard.LiveGame(plyboard.new("chess"))
    >>> reply = LiveHost(live, "white").handle({"type": "play", "move": "e4", "version": 0})
    >>> [event["type"] for event in live.events_after(0)]
    ['move']
    """

    def __init__(self, live: LiveGame, seat: str | None = None) -> None:
        self._live = checks.instance("live", live, LiveGame)
        self._seat = None if seat is None else checks.one_of("seat", seat, live.players)

    def handle(self, message: Message, *, now: float | None = None) -> dict[str, Any]:
        """The reply to a message, as JSON data. A refusal is in its `error`, and is not raised."""
        self._live.tick(now=now)
        try:
            message = checks.mapping("a message", message)
            kind = checks.one_of("message type", message.get("type"), _MESSAGE_TYPES)
            if kind == "poll":
                return {"has_changed": message.get("revision") != self._live.revision}
            if kind != "show":
                message = {**message, **self._change(kind, message, now)}
            return self._reply(message, now)
        except PlyboardError as error:
            return replies.refusal(error, message, lambda bare: self._reply(bare, now))

    @property
    def _is_waiting(self) -> bool:
        referee = referee_of(self._live)
        return referee.may_start and bool(referee.clocks.by_player)

    def _change(self, kind: str, message: Message, now: float | None) -> Message:
        """Do what the seat asks for. Returns what then differs in the page's clicks."""
        live, seat, referee = self._live, self._seat, referee_of(self._live)
        if seat is None:
            raise IllegalMoveError("a spectator cannot play", "no-seat")
        referee.check_in_play(seat)
        if kind == "offer":
            live.offer(seat, message.get("kind", ""), now=now)
            return {}
        if kind == "answer":
            live.answer(seat, message.get("accept", ""), now=now, revision=message.get("revision"))
            return {}
        # An offer raises the revision but not the version, so it spoils no move that is on its way.
        if message.get("version") != referee.board_revision:
            raise replies.moved_on()
        choice, clicked, prefix = self._choice(seat, kind, message)
        if isinstance(choice, Action):
            live.act(seat, choice, now=now)
        elif choice is not None:
            live.play(seat, choice, now=now)
        return {"clicked": clicked, "prefix": prefix}

    def _choice(self, seat: str, kind: str, message: Message) -> clicks.Outcome:
        if kind == "act":
            return clicks.Outcome(read_action(message.get("action")))
        if self._is_waiting:
            raise IllegalMoveError("the game has not started", "not-started")
        game = referee_of(self._live).game
        if not GameLine(game).is_present(message.get("at")):
            raise replies.in_the_past()
        if kind == "play":
            return clicks.Outcome(message.get("move", ""))
        return clicks.outcome(game, seat, message)

    def _declined_by(self) -> str | None:
        """Who has declined an offer, if that is the last thing that has happened."""
        latest = self._live.events_after(max(self._live.revision - 1, 0))
        return next((event["player"] for event in latest if event["type"] == "decline"), None)

    def _reply(self, message: Message, now: float | None) -> dict[str, Any]:
        referee, seat = referee_of(self._live), self._seat
        message, has_changed = replies.brought_up_to(referee.board_revision, message)
        line = GameLine(referee.game, texts=[each.text for each in referee.move_list])
        place, view = message.get("at"), self._live.view(seat, now=now)
        game, is_present = line.game_at(place), line.is_present(place)
        actions = referee.actions(seat) if seat is not None and is_present else []
        may_play = is_present and not self._is_waiting and not referee.status().is_over
        last_round = round_end(game)
        return {
            "version": referee.board_revision,
            "view": view if is_present else game.view(),
            **replies.board(
                message,
                game,
                can_move=may_play and game.turn == seat,
                seen_from=seat,
                may_animate=has_changed,
            ),
            "can_mark": may_play and any(map(clicks.is_about_a_square, actions)),
            "actions": [
                action_data(each) for each in actions if not clicks.is_about_a_square(each)
            ],
            "computers": {},
            "live": {
                **{key: value for key, value in view.items() if key in _SHOWN_BESIDE_THE_BOARD},
                "is_waiting": self._is_waiting,
                "declined_by": self._declined_by(),
                # The clocks run on, so the end of a round is told and not kept in view.
                "last_round": None if last_round is None else status_data(last_round.status()),
            },
            **line.describe(place),
        }
