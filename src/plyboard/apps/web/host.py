"""`BoardHost`: the Python end of the browser board, whatever carries their messages."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

from plyboard.apps.shared.players import Player, seat
from plyboard.apps.web.hosted import Hosted
from plyboard.apps.web.hosted_game import HostedGame
from plyboard.apps.web.replies import Message, refusal
from plyboard.apps.web.study.analyst import STUDY_MESSAGES, Analyst
from plyboard.apps.web.study.hosted_record import HostedRecord
from plyboard.apps.web.timed_game import TimedGame
from plyboard.apps.web.wording.labels import choice_labels
from plyboard.core import checks
from plyboard.game import Game
from plyboard.records import Record
from plyboard.rules import Action

MAX_SECONDS = 10
"""The most seconds that the computer may be given for a move in the browser."""

_CHANGES = ("click", "play", "act", "undo", "redo", "next", "reset", "solve", "edit")
_MESSAGE_TYPES = ("show", "poll", "think", "hint", *_CHANGES, *STUDY_MESSAGES)


class Settings(NamedTuple):
    """How a host was set up. A game has `computers`, and a record has a number in its file."""

    computers: dict[str, Player] | None
    seconds: float
    record_number: int | None
    clock: str | None


class BoardHost:
    """The server side of one `<ply-board>` element, for one game or record.

    `players` maps seats to computer players, as in `{"black": "medium"}`. `seconds` is their time
    for a move.

    Anyone who can send messages plays all the other seats, and may undo moves. If a record is
    shown, they may add variations to it. To give each user only one seat, use `LiveHost`.

    The host is thread-safe. It refuses a change from a page that has not seen the latest change.

    >>> import plyboard
    >>> host = BoardHost(game := plyboard.new("chess"))
    >>> reply = host.handle({"type": "play", "move": "e4", "version": 0})
    >>> game.last_ply.text, reply["version"]
    ('e4', 1)
    """

    _unpromised = ("export", "game_at", "offer_engines", "settings", "timed", "version_notice")

    assets: ClassVar[Path] = Path(__file__).with_name("static")
    """The folder of static files to serve. A page loads `board.js` from it as a module."""

    def __init__(
        self,
        shown: Game[Any] | Record,
        /,
        *,
        players: Mapping[str, Player] | None = None,
        seconds: float = 1,
    ) -> None:
        is_record = isinstance(shown, Record)
        game = shown.root.game() if isinstance(shown, Record) else shown
        checks.instance("shown", game, Game)
        computers: dict[str, Player] = checks.mapping("players", players or {}, game.players)
        seconds = checks.number("seconds", seconds, 0, MAX_SECONDS)
        with ExitStack() as cleanup:  # Each is seated once, so that a bad one is refused now.
            for player in computers.values():
                seat(player, game, cleanup, seconds)
        self._hosted: Hosted
        if isinstance(shown, Record):
            self._hosted = HostedRecord(shown)
        else:
            self._hosted = HostedGame(game, computers)
        number = shown.number if isinstance(shown, Record) else None
        self._settings = Settings(None if is_record else computers, seconds, number, None)
        self._lock = threading.RLock()
        self._thinking = threading.Lock()  # Only one search for a move runs at a time.
        self._analyst = Analyst(self._lock, computers.values(), seconds)

    @classmethod
    def timed(
        cls, game: Game[Any], clock: str, *, players: Mapping[str, Player], seconds: float
    ) -> Self:
        """A host that plays on a copy of a game, with a time control such as `"300+3"`."""
        host = cls(game, players=players, seconds=seconds)
        host._hosted = TimedGame(game, host._hosted.computers, clock)
        host._settings = host._settings._replace(clock=clock)
        return host

    def handle(self, message: Message) -> dict[str, Any]:
        """Return the reply to one message from the element, as plain data for JSON.

        A refused message does not raise. The reply describes it under the key `error`. An exception
        in a game's own code is reported in the same way, and is logged by the `plyboard` logger.
        """
        try:
            message = checks.mapping("a message", message)
            kind = checks.one_of("message type", message.get("type"), _MESSAGE_TYPES)
            if kind in STUDY_MESSAGES:
                return self._analyst.answer(kind, message, self._hosted)
            if kind == "think":
                return self._think(message)
            if kind == "hint":
                return self._hint(message)
            with self._lock:
                if kind == "poll":
                    return {"has_changed": message.get("version") != self._hosted.version()}
                if kind in _CHANGES:
                    message = {**message, **self._hosted.change(kind, message)}
                return self._reply_to(message)
        except Exception as error:  # noqa: BLE001 (a user's game may raise anything)
            with self._lock:
                return refusal(error, message, self._reply_to)

    def game_at(self, place: object = None) -> Game[Any]:
        """A copy of the game at a place of its move list, or as it stands."""
        with self._lock:
            return self._hosted.game_at(place).copy()

    def settings(self) -> Settings:
        """What a page shows around the board, and starts the next game with."""
        return self._settings

    def offer_engines(self, engines: Sequence[str]) -> None:
        """Let the analysis use these engines too, though they have no seat."""
        self._analyst.offer(engines)

    def export(self, format_name: str, place: object) -> str:
        """The text of a file. Where a record's variations are lost, the line at `place` is kept."""
        with self._lock:
            return self._hosted.to_text(format_name, place)

    def version_notice(self) -> dict[str, int]:
        """A message to push to a page, which asks for the board again if its version is older."""
        with self._lock:
            return {"version": self._hosted.version()}

    def _reply_to(self, message: Message, highlights: tuple[str, ...] = ()) -> dict[str, Any]:
        reply = self._hosted.reply_to(message, highlights)
        return reply | self._analyst.describe(self._hosted)

    def _think(self, message: Message) -> dict[str, Any]:
        """Make the computer's move, if it is due.

        The search runs on a copy without the lock, so that other messages are answered meanwhile.
        """
        hosted = self._hosted
        with self._thinking:
            with self._lock:
                version = hosted.version()
                is_current = message.get("version") == version
                player = hosted.due_computer(message.get("at")) if is_current else None
                if player is None:
                    return self._reply_to(message)
                game, seconds = self.game_at(), hosted.thinking_time(self._settings.seconds)
            choice = self._choice_of(player, game, seconds)
            with self._lock:
                if hosted.version() == version:
                    hosted.play_for_computer(choice)
                return self._reply_to(message)

    def _hint(self, message: Message) -> dict[str, Any]:
        hosted = self._hosted
        with self._thinking:
            with self._lock:
                hosted.check_may_advise()
                version, game = hosted.version(), self.game_at(message.get("at"))
            choice = self._choice_of("strong", game, self._settings.seconds)
            with self._lock:
                if hosted.version() != version or choice is None:
                    return self._reply_to(message)
                highlights = () if isinstance(choice, Action) else game.position.coords(choice)
                reply = self._reply_to({**message, "clicked": [], "prefix": ""}, highlights)
                return reply | {"hint": choice_labels(game, [choice])[0]}

    def _choice_of(self, player: Player, game: Game[Any], seconds: float) -> object:
        with ExitStack() as cleanup:
            return seat(player, game, cleanup, seconds)(game)
