"""`LiveHost`: the Python end of a browser board that is tied to one seat of a live game."""

from __future__ import annotations

from typing import Any

from plyboard.apps.web import replies
from plyboard.apps.web.gestures.clicks import Outcome
from plyboard.apps.web.replies import Message
from plyboard.apps.web.study.lines import GameLine
from plyboard.core import checks
from plyboard.errors import IllegalMoveError
from plyboard.game.game import timeline_of
from plyboard.game.library import round_end
from plyboard.game.view import status_data
from plyboard.live.live_game import LiveGame, clock_views, referee_of
from plyboard.rules import Action

_MESSAGE_TYPES = ("show", "poll", "click", "play", "act", "offer", "answer")
_SHOWN_BESIDE_THE_BOARD = ("seat", "revision", "offers", "may_offer")


class LiveHost:
    """The server side of a `<ply-board>` element, for one seat of a live game.

    Without `seat`, it serves a spectator. The host has no state of its own, so a server can create
    one for each request. Note `live.revision` before you call `handle`, and store
    `live.events_after(revision)` afterwards.

    If the game has clocks, the host accepts no move until you call `live.start()`.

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
        """Return the reply to one message from the element, as plain data for JSON.

        A refused message does not raise. The reply describes it under the key `error`.
        """
        self._live.tick(now=now)
        try:
            message = checks.mapping("a message", message)
            kind = checks.one_of("message type", message.get("type"), _MESSAGE_TYPES)
            if kind == "poll":
                return {"has_changed": message.get("revision") != self._live.revision}
            if kind != "show":
                message = {**message, **self._change(kind, message, now)}
            return self._reply(message, now)
        except Exception as error:  # noqa: BLE001 (a user's game may raise anything)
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
        carry_out_live(live, seat, choice, now)
        return {"clicked": clicked, "prefix": prefix, "at": None}

    def _choice(self, seat: str, kind: str, message: Message) -> Outcome:
        game = referee_of(self._live).game
        if kind != "act":
            if self._is_waiting:
                raise IllegalMoveError("the game has not started", "not-started")
            if not GameLine(game).is_present(message.get("at")):
                raise replies.in_the_past()
        return replies.choice_in(kind, message, game, seat)

    def _declined_by(self) -> str | None:
        """Who has declined an offer, if that is the last thing that has happened."""
        latest = self._live.events_after(max(self._live.revision - 1, 0))
        return next((event["player"] for event in latest if event["type"] == "decline"), None)

    def _reply(self, message: Message, now: float | None) -> dict[str, Any]:
        live, seat, referee = self._live, self._seat, referee_of(self._live)
        line = GameLine(referee.game, texts=[each.text for each in referee.move_list])
        # An analysis could help a player, so nothing of one is drawn.
        bare = {key: value for key, value in message.items() if key != "study"}
        reply = live_reply(
            live, line, bare, seat=seat, seen_from=seat, now=now, is_waiting=self._is_waiting
        )
        view = live.view(seat, now=now)
        return reply | {
            "view": view if reply["is_present"] else reply["view"],
            "computers": {},
            "live": {
                **{key: value for key, value in view.items() if key in _SHOWN_BESIDE_THE_BOARD},
                "is_waiting": self._is_waiting,
                "declined_by": self._declined_by(),
            },
        }


def carry_out_live(live: LiveGame, seat: str, choice: object, now: float | None = None) -> None:
    """Take a seat's action or make its move, if it has chosen one."""
    if isinstance(choice, Action):
        live.act(seat, choice, now=now)
    elif choice is not None:
        live.play(seat, choice, now=now)


def live_reply(
    live: LiveGame,
    line: GameLine,
    message: Message,
    *,
    seat: str | None,
    seen_from: str | None,
    now: float | None = None,
    is_waiting: bool = False,
    highlights: tuple[str, ...] = (),
) -> dict[str, Any]:
    """What a page shows of a live game, for the seat that may act on it."""
    referee = referee_of(live)
    ply_count = timeline_of(referee.game).ply_count
    message, has_changed = replies.brought_up_to(referee.board_revision, message, ply_count)
    place = message.get("at")
    game, is_present = line.game_at(place), line.is_present(place)
    may_play = is_present and not is_waiting and not referee.status().is_over
    actions = replies.actions(game, referee.actions(seat) if seat and is_present else [])
    last_round = round_end(game)
    present = None if is_present else replies.latest(referee.game, round_end(referee.game))
    if present:
        present["view"]["status"] = status_data(live.status())
    return {
        "version": referee.board_revision,
        **replies.board(
            message,
            game,
            can_move=may_play and game.turn == seat,
            seen_from=seen_from,
            may_animate=has_changed,
            highlights=highlights,
        ),
        **actions,
        "can_mark": may_play and actions["can_mark"],
        "status": status_data(live.status() if is_present else game.status()),
        "present": present,
        "clocks": clock_views(live, now),
        "on_turn": live.turn,
        # The clocks run on, so the end of a round is told and not kept in view.
        "last_round": None if last_round is None else status_data(last_round.status()),
        **line.describe(place),
    }
