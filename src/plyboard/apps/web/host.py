"""`BoardHost`: the Python end of the browser board, whatever carries their messages."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from plyboard.apps.shared.players import Player, carry_out, check_computer_agrees, seat
from plyboard.apps.web import clicks
from plyboard.apps.web.hosted_game import HostedGame
from plyboard.apps.web.replies import Message, move_data, refusal
from plyboard.core import checks
from plyboard.errors import IllegalMoveError, PlyboardError
from plyboard.game import Game
from plyboard.game.saves import read_action
from plyboard.records import Record
from plyboard.rules import Action

_MESSAGE_TYPES = (
    "show",
    "poll",
    "think",
    "hint",
    "click",
    "play",
    "act",
    "undo",
    "redo",
    "next",
    "reset",
)


class Settings(NamedTuple):
    """How a host was set up. A game has `computers`, and a record has a number in its file."""

    computers: dict[str, Player] | None
    seconds: float
    record_number: int | None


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

    _unpromised = ("export", "game_at", "settings", "version_notice")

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
        self._hosted = HostedGame(shown, players or {}, seconds)
        self._lock = threading.RLock()
        self._thinking = threading.Lock()  # Only one search runs at a time.

    def handle(self, message: Message) -> dict[str, Any]:
        """The reply to a message, as JSON data. A refusal is in its `error`, and is not raised."""
        try:
            message = checks.mapping("a message", message)
            kind = checks.one_of("message type", message.get("type"), _MESSAGE_TYPES)
            if kind in ("think", "hint"):
                return self._think(message, is_hint=kind == "hint")
            with self._lock:
                if kind == "poll":
                    return {"has_changed": message.get("version") != self._hosted.version()}
                if kind != "show":
                    clicked, prefix = _change(self._hosted, kind, message)
                    message = {**message, "clicked": clicked, "prefix": prefix}
                    self._hosted.computer_plies = 0
                return self._hosted.reply_to(message)
        except PlyboardError as error:
            with self._lock:
                return refusal(error, message, self._hosted.reply_to)

    def game_at(self, place: object = None) -> Game[Any]:
        """A copy of the game at a place of its move list, or as it stands."""
        with self._lock:
            return self._hosted.line.game_at(place).copy()

    def settings(self) -> Settings:
        """What a page shows around the board, and starts the next game with."""
        hosted = self._hosted
        computers = dict(hosted.computers) if hosted.line.is_live else None
        return Settings(computers, hosted.seconds, hosted.line.record_number)

    def export(self, format_name: str, place: object) -> str:
        """The text of a file. Where a record's variations are lost, the line at `place` is kept."""
        with self._lock:
            return self._hosted.line.to_text(format_name, place)

    def version_notice(self) -> dict[str, int]:
        """A message to push to a page, which asks for the board again if its version is older."""
        with self._lock:
            return {"version": self._hosted.version()}

    def _think(self, message: Message, *, is_hint: bool) -> dict[str, Any]:
        """Give a hint, or make the computer's move if it is due.

        The search runs on a copy without the lock, so that other messages are answered meanwhile.
        """
        hosted, place = self._hosted, message.get("at")
        with self._thinking, ExitStack() as cleanup:
            with self._lock:
                version = hosted.version()
                game = hosted.line.game_at(place).copy()
                is_due = message.get("version") == version and hosted.is_computer_due(place)
                if not (is_hint or is_due):
                    return hosted.reply_to(message)
            player = "strong" if is_hint else hosted.computers[game.turn]
            choose = seat(player, game, cleanup, hosted.seconds)
            choice = choose(game)
            with self._lock:
                if hosted.version() != version or choice is None:
                    return hosted.reply_to(message)
                if is_hint:
                    highlights = () if isinstance(choice, Action) else game.position.coords(choice)
                    reply = hosted.reply_to({**message, "clicked": []}, highlights)
                    return reply | {"hint": move_data(game, choice)}
                carry_out(hosted.game, choice)
                hosted.computer_plies += 1
                return hosted.reply_to(message)


def _change(hosted: HostedGame, kind: str, message: Message) -> tuple[Sequence[str], str]:
    """Do what a human asks for. Returns the clicks and the prefix of a move that is unfinished."""
    hosted.check_may_change(message.get("version"))
    match kind:
        case "click":
            hosted.check_may_move(message.get("at"))
            return _click(hosted.game, message)
        case "play":
            hosted.check_may_move(message.get("at"))
            hosted.game.play(message.get("move"))
        case "act":
            _act(hosted, message)
        case "undo" | "redo":
            _step_to_a_human(hosted, kind)
        case "next":
            hosted.dismiss_round_end()
        case "reset":
            hosted.game.reset()
    return [], ""


def _click(game: Game[Any], message: Message) -> tuple[Sequence[str], str]:
    """Take the action or make the move that a click completes, or else return the clicks so far."""
    choice, clicked, prefix = clicks.outcome(game, game.turn, message)
    if choice is not None:
        carry_out(game, choice)
    return clicked, prefix


def _act(hosted: HostedGame, message: Message) -> None:
    action = read_action(message.get("action"))
    if not any(
        human == action.player and action in hosted.game.actions(human) for human in hosted.humans()
    ):
        raise IllegalMoveError(f"{checks.brief(action)} is not open to you", "unknown-action")
    if hosted.computers:
        check_computer_agrees(hosted.game, action)
    hosted.game.act(action)


def _step_to_a_human(hosted: HostedGame, way: str) -> None:
    """Undo or redo as far as a human's turn, or by one ply if only computers play."""
    game = hosted.game
    step = game.undo if way == "undo" else game.redo
    while step():
        if game.turn not in hosted.computers or not hosted.humans():
            break
