"""`BoardHost`: the Python end of the browser board, whatever carries their messages."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, ClassVar

from plyboard.apps.shared import players as seating
from plyboard.apps.shared.players import Player
from plyboard.apps.web import clicks
from plyboard.apps.web.lines import GameLine, RecordLine
from plyboard.core import checks
from plyboard.errors import IllegalMoveError, PlyboardError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.game.library import cue, round_end
from plyboard.game.saves import action_data, read_action
from plyboard.game.view import status_data
from plyboard.records import Record
from plyboard.rules import CHANCE, Position
from plyboard.rules.position import names_squares

MAX_SECONDS = 10
"""The longest that the computer may be given for a move in the browser."""
MAX_COMPUTER_PLIES = 1000
"""How long computers play on with no human's move between."""

Message = Mapping[str, Any]


class BoardHost:
    """Answers the messages of one `<ply-board>` element, about one game or record.

    `players` seats computers, as in `{"black": "medium"}`. Whoever can send messages plays all
    other seats and may undo, as people at one table do. It is safe across threads, and refuses a
    change from a page that has not seen the latest one.

    >>> import plyboard
    >>> host = BoardHost(game := plyboard.new("chess"))
    >>> reply = host.handle({"type": "play", "move": "e4", "version": 0})
    >>> game.last_ply.text, reply["version"]
    ('e4', 1)
    """

    _unpromised = ("game_at",)

    assets: ClassVar[Path] = Path(__file__).with_name("static")
    """The folder to serve to a page, which loads `board.js` from it as a module."""

    def __init__(
        self,
        shown: Game[Any] | Record,
        /,
        *,
        players: Mapping[str, Player] | None = None,
        seconds: float = 1,
    ) -> None:
        self._line = (
            RecordLine(shown)
            if isinstance(shown, Record)
            else GameLine(checks.instance("shown", shown, Game))
        )
        self._game = self._line.game_at(None)
        self._computers: dict[str, Player] = checks.mapping(
            "players", players or {}, self._game.players
        )
        self._seconds = checks.number("seconds", seconds, 0, MAX_SECONDS)
        with ExitStack() as cleanup:
            for player in self._computers.values():
                seating.seat(player, self._game, cleanup, seconds)
        self._lock = threading.RLock()
        self._thinking = threading.Lock()
        self._version = self._unattended = 0
        self._last_seen = timeline_of(self._game).plies[-1:]
        self._left_behind: Ply[Any] | None = None  # The ply whose round's end has been seen.

    def handle(self, message: Message) -> dict[str, Any]:
        """The reply to a message, as JSON data. A refusal is in its `error`, and is not raised."""
        try:
            message = checks.mapping("a message", message)
            kind = checks.one_of(
                "message type", message.get("type"), ("show", "think", "hint", *self._CHANGES)
            )
            if kind in ("think", "hint"):
                return self._think(message)
            with self._lock:
                if kind != "show":
                    self._require_turn(message, any_seat=kind not in ("click", "play"))
                    message = {**message, "clicked": [], "prefix": ""} | self._CHANGES[kind](
                        self, message
                    )
                    self._unattended = 0
                return self._state(message)
        except PlyboardError as error:
            refusal = {"message": str(error), "reason": getattr(error, "reason", "bad-request")}
            with self._lock:
                try:
                    return self._state({"look": message.get("look", {})}) | {"error": refusal}
                except (PlyboardError, AttributeError):
                    return self._state({}) | {"error": refusal}

    def game_at(self, place: object = None) -> Game[Any]:
        """A copy of the game at a place of its move list, or as it stands."""
        with self._lock:
            return self._line.game_at(place).copy()

    def _current_version(self) -> int:
        """It goes by the last ply itself, so it also notices changes made from Python."""
        last = timeline_of(self._game).plies[-1:]
        if list(map(id, last)) != list(map(id, self._last_seen)):
            self._version, self._last_seen = self._version + 1, last
        return self._version

    def _require_turn(self, message: Message, *, any_seat: bool) -> None:
        if not self._line.is_live:
            raise IllegalMoveError("a record cannot be played on", "read-only")
        if message.get("version") != self._current_version():
            raise IllegalMoveError("the game has moved on meanwhile", "stale")
        if not any_seat and not self._is_present(message.get("at")):
            raise IllegalMoveError("this is an earlier position; go to the last one", "stale")
        if not any_seat and self._game.turn in self._computers and not self._game.status().is_over:
            raise IllegalMoveError(
                f"it is the computer's turn, as {self._game.turn}", "out-of-turn"
            )

    def _is_present(self, place: object) -> bool:
        return self._line.is_live and place in (None, timeline_of(self._game).ply_count)

    def _humans(self) -> list[str]:
        """The human players, with the one to move first."""
        humans = [player for player in self._game.players if player not in self._computers]
        return sorted(humans, key=lambda player: player != self._game.turn)

    def _click(self, message: Message) -> dict[str, Any]:
        game, coord = self._game, checks.instance("coord", message.get("coord"), str)
        clicked, prefix = _clicks(message)
        for action in game.actions(game.turn) if not clicked and game.turn != CHANCE else ():
            if action.args == (coord,):
                game.act(action)
                return {}
        clicked = clicks.after_click(game, clicked, coord, prefix)
        coords, moves = clicks.narrowed(game, clicked, prefix)
        if clicked and len(moves) == 1 and not coords and not message.get("confirm"):
            game.play(moves[0])
            return {}
        return {"clicked": clicked, "prefix": prefix}

    def _play(self, message: Message) -> dict[str, Any]:
        self._game.play(message.get("move"))
        return {}

    def _act(self, message: Message) -> dict[str, Any]:
        action = read_action(message.get("action"))
        if action.player not in self._humans() or action not in self._game.actions(
            str(action.player)
        ):
            raise IllegalMoveError(f"{checks.brief(action)} is not open to you", "unknown-action")
        self._game.act(action)
        return {}

    def _undo_or_redo(self, message: Message) -> dict[str, Any]:
        step = self._game.undo if message["type"] == "undo" else self._game.redo
        while step() and self._humans() and self._game.turn in self._computers:
            pass
        return {}

    def _next_round(self, message: Message) -> dict[str, Any]:
        self._left_behind = self._game.last_ply
        return {}

    def _reset(self, message: Message) -> dict[str, Any]:
        self._game.reset()
        return {}

    _CHANGES: ClassVar[Mapping[str, Callable[[BoardHost, Message], dict[str, Any]]]] = {
        "click": _click,
        "play": _play,
        "act": _act,
        "undo": _undo_or_redo,
        "redo": _undo_or_redo,
        "next": _next_round,
        "reset": _reset,
    }

    def _round_end(self) -> Position[Any] | None:
        """The end of a round, which stays in view until a human goes on to the next."""
        is_unseen = self._line.is_live and self._game.last_ply is not self._left_behind
        return round_end(self._game) if is_unseen and self._humans() else None

    def _is_computer_due(self, place: object) -> bool:
        """Computers wait while someone looks at an earlier position."""
        game = self._game
        playing = self._is_present(place) and not game.status().is_over and not self._round_end()
        return playing and game.turn in self._computers and self._unattended < MAX_COMPUTER_PLIES

    def _think(self, message: Message) -> dict[str, Any]:
        """Search on a copy without the lock, so that other messages are answered meanwhile."""
        with self._thinking, ExitStack() as cleanup:
            with self._lock:
                version, game = (
                    self._current_version(),
                    self._line.game_at(message.get("at")).copy(),
                )
                is_hint = message["type"] == "hint"
                if not is_hint and not (
                    self._is_computer_due(message.get("at")) and message.get("version") == version
                ):
                    return self._state(message)
            player = "strong" if is_hint else self._computers[game.turn]
            choice = seating.seat(player, game, cleanup, self._seconds)(game)
            with self._lock:
                if self._current_version() != version or choice is None:
                    return self._state(message)
                if is_hint:
                    coords = game.position.coords(choice)
                    hint = {"move": str(choice), "text": game.position.format_move(choice)}
                    return self._state({**message, "clicked": []}, coords) | {"hint": hint}
                seating.make(self._game, choice)
                self._unattended += 1
                return self._state(message)

    def _state(self, message: Message, highlights: tuple[str, ...] = ()) -> dict[str, Any]:
        version, place = self._current_version(), message.get("at")
        is_fresh = message.get("version") == version or not self._line.is_live
        if not is_fresh:
            message, place = {"look": message.get("look", {})}, None
        game = self._line.game_at(place)
        is_present = self._is_present(place)
        end = self._round_end() if is_present else None
        humans = self._humans() if is_present and not end else []
        can_move = bool(humans) and game.turn not in self._computers
        clicked, prefix = _clicks(message) if can_move else ([], "")
        targets = clicks.lit(game, clicked, prefix) if can_move else ()
        choices = clicks.narrowed(game, clicked, prefix)[1] if can_move else ()
        actions = game.actions(humans[0]) if humans else ()
        look = checks.mapping(
            "look", message.get("look", {}), ("flipped", "theme", "animate", *game.picture_options)
        )
        if len(self._humans()) == 1 and len(game.players) > 1:
            look["view"] = self._humans()[0]
        look["animate"] = bool(look.get("animate")) and not is_fresh
        return {
            "version": version,
            "view": game.view(),
            "svg": (end or game).svg(
                clicked=clicked, targets=targets, highlights=highlights, **look
            ),
            "round_end": end and status_data(end.status()),
            "cue": cue(game),
            "clicked": clicked,
            "prefix": prefix,
            "choices": [{"move": str(m), "text": game.position.format_move(m)} for m in choices],
            "actions": [action_data(a) for a in actions if not clicks.is_about_a_square(a)],
            "can_move": can_move and not game.status().is_over,
            "can_undo": self._line.is_live and self._game.can_undo,
            "can_redo": self._line.is_live and self._game.can_redo,
            "computers": {who: seating.name_of(each) for who, each in self._computers.items()},
            "computer_is_due": self._is_computer_due(place),
            "rolled": bool(timeline_of(game).plies)
            and timeline_of(game).plies[-1].player == CHANCE,
            "squares": _square_names(game.position),
            "keys": dict(game.keys),
            "picture_options": {name: list(each) for name, each in game.picture_options.items()},
            **self._line.describe(place),
        }


def _square_names(position: Position[Any]) -> dict[str, str]:
    coords = position.to_board() if names_squares(position) else ()
    return {coord: position.to_square(coord) for coord in coords}


def _clicks(message: Message) -> tuple[list[str], str]:
    clicked = checks.collection("clicked", message.get("clicked", ()))
    prefix = checks.instance("prefix", message.get("prefix", ""), str)
    return [checks.instance("a click", coord, str) for coord in clicked], prefix
