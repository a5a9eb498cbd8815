"""`LiveGame`: the public face of a referee, which checks its arguments."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Self

from plyboard.core import checks
from plyboard.core.json_text import parse_json
from plyboard.errors import CoordError, IllegalMoveError, OptionError, ParseError, PlyboardError
from plyboard.game import Game
from plyboard.game.saves import as_action
from plyboard.game.time_control import read_controls, read_time, seconds
from plyboard.game.view import action_view, status_data
from plyboard.live import replaying
from plyboard.live.data import ClockView, LiveEvent, LiveView, OfferKind
from plyboard.live.offers import OFFER_KINDS
from plyboard.live.referee import Referee
from plyboard.rules import Action, Status
from plyboard.rules.action import RESIGN

if TYPE_CHECKING:
    from plyboard.records import Record

MAX_LIVE_JSON_SIZE = 64_000_000
"""The most characters that the JSON of a live game may have."""


class LiveGame:
    """A game for a server to host, with seats, clocks, offers and a log of events.

    It plays on a copy of `game`. `clock` is a time control in seconds, such as `"300+3"`, or a
    mapping with one for each player. A `LiveGame` does no input or output and starts no threads. It
    is not thread-safe.

    These rules hold for the commands, such as `play` and `offer`:

    - A command returns the list of its new events. A refused one raises `IllegalMoveError`.
    - `now` is the time in seconds. The default is `time.time()`.
    - If you pass a `revision` that is not the current one, the command is refused as `stale`.
    - A player's command first applies any timeout that is due. If the command is then refused, it
      returns the timeout's `flag` event instead of raising.

    >>> import plyboard
    >>> live = LiveGame(plyboard.new("chess"), clock="300+3")
    >>> events = live.start(now=0) + live.play("white", "e4", now=10)
    >>> live.remaining("white", now=12), live.deadline
    (293.0, 310.0)
    """

    def __init__(
        self, game: Game[Any], *, clock: str | Mapping[str, str | None] | None = None
    ) -> None:
        checks.instance("game", game, Game)
        self._referee = Referee(game.copy(), read_controls(clock, game.players))

    @property
    def players(self) -> tuple[str, ...]:
        """The names of the seats."""
        return self._referee.game.players

    @property
    def turn(self) -> str:
        """The player to move."""
        return self._referee.game.turn

    @property
    def revision(self) -> int:
        """The number of the latest event. Every event raises it, even a takeback."""
        return self._referee.revision

    @property
    def is_started(self) -> bool:
        """Whether there has been a `start` or a move."""
        return self._referee.is_started

    @property
    def deadline(self) -> float | None:
        """The time when the running clock runs out, or `None`. Call `tick` at that time."""
        deadline = self._referee.clocks.deadline
        return None if deadline is None else seconds(deadline)

    @property
    def events(self) -> list[dict[str, Any]]:
        """A copy of the whole log. Never send event 0 to a client, as it may contain the seed."""
        return list(map(json.loads, self._referee.log))

    def events_after(self, revision: int) -> list[LiveEvent]:
        """Return the events after `revision`, for a client to catch up.

        Event 0, the set-up, is never included.
        """
        checks.whole_number("revision", revision, 0, self.revision)
        return list(map(json.loads, self._referee.log[revision + 1 :]))

    def status(self) -> Status:
        """Return the status as of the latest event. Call `tick` first to apply a timeout."""
        return self._referee.status()

    def game(self) -> Game[Any]:
        """Return a copy of the current game, which you can draw or ask for `best_move`."""
        return self._referee.game.copy()

    def remaining(self, player: str, *, now: float | None = None) -> float | None:
        """Return the seconds on a player's clock, or `None` if the player has no clock.

        In byo-yomi, these are the seconds left in the current period.
        """
        checks.one_of("player", player, self.players)
        clock = self._referee.clocks.views(self._time(now)).get(player)
        return clock["remaining"] if clock else None

    def view(self, player: str | None = None, *, now: float | None = None) -> LiveView:
        """Return all that a player's client needs, as plain data for JSON.

        Without `player`, it returns a spectator's view.
        """
        referee, status = self._referee, self.status()
        if player is not None:
            checks.one_of("player", player, self.players)
        view = referee.game.view()
        view["status"] = status_data(status)
        view["actions"] = {
            who: list(map(action_view, referee.actions(who))) for who in self.players
        }
        if status.is_over:
            view["legal_moves"] = []
        return {
            **view,
            "seat": player,
            "revision": referee.revision,
            "is_started": referee.is_started,
            "moves": [each.data() for each in referee.move_list],
            "clocks": referee.clocks.views(self._time(now)),
            "offers": [referee.offer.view()] if referee.offer else [],
            "may_offer": [] if player is None else referee.offers_open_to(player),
        }

    def start(self, *, now: float | None = None) -> list[LiveEvent]:
        """Start the clocks, unless they have started already. Otherwise the first move does so."""
        earlier, moment = self.revision, self._time(now)
        if self._referee.may_start:
            self._referee.start(moment)
        return self.events_after(earlier)

    def tick(self, *, now: float | None = None) -> list[LiveEvent]:
        """Apply every timeout that is due. It returns no events if none is due."""
        referee, earlier, moment = self._referee, self.revision, self._time(now)
        while (deadline := referee.clocks.deadline) is not None and deadline <= moment:
            referee.drop_flag()
        return self.events_after(earlier)

    def play(
        self, player: str, move: object, *, now: float | None = None, revision: int | None = None
    ) -> list[LiveEvent]:
        """Make a player's move, given in any form that `Game.play` takes."""
        return self._command(player, now, revision, lambda at: self._referee.move(player, move, at))

    def act(
        self,
        player: str,
        action: Action | Mapping[str, Any],
        *,
        now: float | None = None,
        revision: int | None = None,
    ) -> list[LiveEvent]:
        """Take one of the actions that the view lists for a player. Any other is refused."""
        wanted = as_action(action)

        def take(moment: int) -> None:
            own = replace(wanted, player=wanted.player or player)
            allowed = self._referee.actions(player)
            if own not in allowed:
                own = _with_coords(own, self._referee.game)
            if own not in allowed:
                message = f"{player} may not take the action {checks.brief(str(wanted))} here"
                names = checks.listed(dict.fromkeys(each.name for each in allowed)) or "none"
                raise IllegalMoveError(f"{message}; the view lists {names}", "unknown-action")
            self._referee.act(player, [allowed[allowed.index(own)]], moment)

        return self._command(player, now, revision, take)

    def resign(
        self, player: str, *, now: float | None = None, revision: int | None = None
    ) -> list[LiveEvent]:
        """Resign for a player. It need not be that player's turn."""
        return self.act(player, Action(RESIGN), now=now, revision=revision)

    def offer(
        self, player: str, kind: OfferKind, *, now: float | None = None, revision: int | None = None
    ) -> list[LiveEvent]:
        """Offer a `draw`, a `takeback` of the player's own last move, or an `abort` of the game.

        The offer takes effect when all other players who are still in the game have accepted it.
        """
        checks.one_of("offer", kind, OFFER_KINDS)
        referee = self._referee
        return self._command(player, now, revision, lambda at: referee.make_offer(player, kind, at))

    def answer(
        self, player: str, accept: bool, *, now: float | None = None, revision: int | None = None
    ) -> list[LiveEvent]:
        """Accept or decline the open offer. The offer ends as soon as one player declines it."""
        checks.flag("accept", accept)
        referee = self._referee
        return self._command(
            player, now, revision, lambda at: referee.answer(player, at, accept=accept)
        )

    def record(self, format: str | None = None) -> Record:  # noqa: A002
        """Return a record with the time control, each move's clock and how the game ended."""
        from plyboard.live.recording import record_of  # Most requests need no file format.

        return record_of(self._referee, format)

    def to_json(self) -> str:
        """Return the log as one JSON string. It may contain the seed, so keep it on the server."""
        return '{"events": [' + ", ".join(self._referee.log) + "]}"

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Rebuild a live game from the output of `to_json`."""
        match parse_json(text, MAX_LIVE_JSON_SIZE):
            case {"events": list(events), **others} if not others:
                return cls.from_events(events)
        raise ParseError("not the JSON of a live game, which is an object with a list of events")

    @classmethod
    def from_events(cls, events: Iterable[Mapping[str, Any] | str | bytes]) -> Self:
        """Rebuild a live game from its log. Each event is a mapping or JSON text.

        Every event is replayed and checked, and the first bad one raises `ParseError`.
        """
        if not (stored := checks.collection("events", events)):
            raise ParseError("the log is empty, so it lacks event 0, the set-up")
        live = cls.__new__(cls)
        live._referee = replaying.set_up(stored[0])  # noqa: SLF001 (it is of this class)
        live.follow(stored[1:])
        return live

    def follow(self, events: Iterable[Mapping[str, Any] | str | bytes]) -> None:
        """Catch up with another copy of this game, by applying its events after `revision`.

        If any event is bad, `ParseError` is raised and none is applied.
        """
        if stored := checks.collection("events", events):
            referee = self._referee.copy()
            for event in stored:
                replaying.replay(referee, event)
            self._referee = referee

    @staticmethod
    def schema() -> dict[str, Any]:
        """The JSON Schema of views and events."""
        return dict(json.loads(files("plyboard.live").joinpath("schema.json").read_bytes()))

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _referee=self._referee.copy())
        return twin

    def __repr__(self) -> str:
        name = self._referee.game.name
        return f"<LiveGame of {name} at revision {self.revision}: {self.status()}>"

    def _time(self, now: float | None) -> int:
        """The time in milliseconds. If it has run backwards, it is that of the latest event."""
        moment, latest = read_time("now", time.time() if now is None else now), self._referee.time
        return moment if latest is None else max(moment, latest)

    def _command(
        self, player: str, now: float | None, revision: int | None, carry_out: Callable[[int], None]
    ) -> list[LiveEvent]:
        """Do what a seat asks for, just as if `tick` had been called first."""
        if player not in self.players:
            seats = checks.listed(self.players)
            message = f"{checks.brief(player)} has no seat in this game; the seats are {seats}"
            raise IllegalMoveError(message, "no-seat")
        if revision is not None and type(revision) is not int:
            raise OptionError(f"revision must be a whole number, not {checks.brief(revision)}")
        earlier, moment = self.revision, self._time(now)
        flags = self.tick(now=seconds(moment))
        try:
            self._referee.check_in_play(player)
            if revision not in (None, self.revision):
                message = f"the game is at revision {self.revision}, not {checks.brief(revision)}"
                raise IllegalMoveError(message, "stale")
            carry_out(moment)
        except PlyboardError:
            if not flags:  # Raising would keep the server from storing the flag.
                raise
        return self.events_after(earlier)


def referee_of(live: LiveGame) -> Referee:
    """The state inside a live game, for the library's apps to read."""
    return live._referee  # noqa: SLF001


def clock_views(live: LiveGame, now: float | None) -> dict[str, ClockView]:
    """The `clocks` of a view, without the cost of the rest."""
    return referee_of(live).clocks.views(live._time(now))  # noqa: SLF001


def _with_coords(action: Action, game: Game[Any]) -> Action:
    """An action on squares, with coords in place of their names. Any other stays as it is."""
    try:
        return replace(action, args=tuple(game.from_square(str(each)) for each in action.args))
    except CoordError:
        return action
