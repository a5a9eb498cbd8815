"""The state of a live game, and the one method for each kind of event that changes it.

A player's command and the replay of a log both come here, so they cannot disagree. Each method is
given a time that is before any deadline, and either logs one event or raises and changes nothing.
"""

from __future__ import annotations

import copy
import json
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, Self

from plyboard.errors import IllegalMoveError, OptionError
from plyboard.game import Game, refusals
from plyboard.game.game import timeline_of
from plyboard.game.library import needs_consent, round_end
from plyboard.game.time_control import TimeControl, seconds
from plyboard.game.verdicts import default_verdict
from plyboard.game.view import status_data
from plyboard.live.clocks import Clock, Clocks
from plyboard.live.data import LOG_FORMAT, EventType, LiveEvent, OfferKind, SetupEvent
from plyboard.live.history import History, Luck
from plyboard.live.move_list import TimedPly
from plyboard.live.offers import OFFER_KINDS, Offer
from plyboard.rules import Action, Status
from plyboard.rules.action import AGREE_DRAW, RESIGN, TIMEOUT
from plyboard.rules.status import ABORTED

MAX_EVENTS = 20_000
"""The most events of a live game. After that, players can only resign or run out of time."""
MAX_OFFERS = 3
"""The most times that a player may make the same offer between two moves."""


class _Checkpoint(NamedTuple):
    """How things stood when a player was given the position from which they then moved."""

    player: str
    plies: int
    clocks: Clocks
    time: int
    departed: frozenset[str]


class Referee:
    """Any module of live games may read its fields, and only its methods change them."""

    log: list[str]
    """The events as JSON text, which no caller can alter."""
    time: int | None
    """That of the latest event."""
    board_revision: int
    """The revision of the latest event that was more than an offer or an answer."""

    def __init__(self, game: Game[Any], controls: Mapping[str, TimeControl]) -> None:
        if timeline_of(game).rolls_by_hand:
            raise OptionError("a live game rolls its own dice, so chance cannot be 'manual'")
        self.history = History(game)
        self.history.go_on()
        self.move_list = [TimedPly(ply, ply.text, None) for ply in self.history.plies]
        self.clocks = Clocks({player: Clock.set_to(each) for player, each in controls.items()})
        self.offer: Offer | None = None
        self.is_started = False
        self.time = None
        self.board_revision = 0
        self._ending: Status | None = None  # One that the game itself knows nothing of.
        self._position_since = 0  # When the position was reached, or else the clocks were started.
        self._checkpoints: list[_Checkpoint] = []
        self._offers_made: tuple[tuple[str, OfferKind], ...] = ()  # Since the last move.
        setup: SetupEvent = {
            "format": LOG_FORMAT,
            "revision": 0,
            "type": "setup",
            "save": game.to_dict(),
            "clock": dict.fromkeys(game.players)
            | {who: each.text for who, each in controls.items()},
        }
        self.log = [json.dumps(setup)]

    @property
    def game(self) -> Game[Any]:
        return self.history.game

    @property
    def revision(self) -> int:
        return len(self.log) - 1

    @property
    def may_start(self) -> bool:
        return not (self.is_started or self.status().is_over)

    def status(self) -> Status:
        return self._ending or self.game.status()

    def actions(self, player: str) -> list[Action]:
        """The game's actions that a player may take whatever the others say."""
        if self._ending or player in self.history.departed:
            return []
        return [each for each in self.game.actions(player) if not needs_consent(self.game, each)]

    def offers_open_to(self, player: str) -> list[OfferKind]:
        """The new offers that a player may make."""
        if self.status().is_over or player in self.history.departed:
            return []
        return [kind for kind in OFFER_KINDS if not self._why_not_offer(player, kind)]

    def _why_not_offer(self, player: str, kind: OfferKind) -> IllegalMoveError | None:
        """The reason to refuse a new offer of a player who is in the game, or `None`."""
        if self.offer:
            message = f"{self.offer.player}'s offer of {self.offer.kind} is still open"
            return IllegalMoveError(message, "offer-open")
        if self._offers_made.count((player, kind)) >= MAX_OFFERS:
            message = f"{player} has offered that {MAX_OFFERS} times since the last move"
            return IllegalMoveError(message, "too-many-offers")
        if kind == "takeback" and self._checkpoint_of(player) is None:
            message = f"{player} has no move that can be taken back"
            return IllegalMoveError(message, "nothing-to-take-back")
        if kind == "draw":
            try:
                self.game.position.after_action(Action(AGREE_DRAW))
            except IllegalMoveError as error:  # These rules know no draw by agreement.
                return error
        return None

    def check_in_play(self, player: str) -> None:
        """Refuse anything of a player for whom the game has ended."""
        if (status := self.status()).is_over:
            raise refusals.game_over(status)
        if player in self.history.departed:
            raise IllegalMoveError(f"{player} is out of the game", "eliminated")

    def start(self, time: int) -> None:
        self._start_clocks(time)
        self.board_revision = len(self.log)
        self._write("start", None, time)

    def move(self, player: str, move: object, time: int, luck: Luck = None) -> None:
        self._check_room()
        game, departed = self.game, self.history.departed
        if player != game.turn:
            raise refusals.out_of_turn(player, game.position)
        self.history.add(partial(game.play, move), luck)
        if not self.is_started:
            self._start_clocks(time, turn=player)
        plies = len(self.move_list)
        checkpoint = _Checkpoint(player, plies, self.clocks, self._position_since, departed)
        self._checkpoints.append(checkpoint)
        self._offers_made = ()
        self._follow_history("move", player, time, departed)

    def act(self, player: str, actions: Sequence[Action], time: int, luck: Luck = None) -> None:
        """Take what the caller has checked: one action, or all that a log has for one."""
        if actions != [Action(RESIGN, player)]:
            self._check_room()
        departed = self.history.departed
        self.history.add(lambda: list(map(self.game.act, actions)), luck)
        self._follow_history("action", player, time, departed)

    def drop_flag(self, luck: Luck = None) -> None:
        """End the running player's time, at the deadline however much later that is noticed."""
        player, time, departed = self.clocks.turn, self.clocks.deadline, self.history.departed
        if player is None or time is None:
            raise IllegalMoveError("no clock is running", "no-clock")
        timeout = Action(RESIGN, player, (TIMEOUT,))
        try:
            self.history.add(partial(self.game.act, timeout), luck)
        except IllegalMoveError:  # Rules may forbid resigning, but time runs out all the same.
            self._ending = default_verdict(self.game.position, timeout)
        self._follow_history("flag", player, time, departed)

    def make_offer(self, player: str, kind: OfferKind, time: int) -> None:
        """To offer what another has offered is to accept it."""
        if self.offer and self.offer.kind == kind and player in self.offer.awaiting:
            self.answer(player, time, accept=True)
            return
        self._check_room()
        if error := self._why_not_offer(player, kind):
            raise error
        playing = tuple(each for each in self.game.players if each not in self.history.departed)
        self._settle(Offer(kind, player, playing), "offer", player, time)
        self._offers_made += ((player, kind),)

    def answer(self, player: str, time: int, *, accept: bool) -> None:
        if self.offer is None or player not in self.offer.awaiting:
            raise IllegalMoveError(f"there is no offer for {player} to answer", "no-offer")
        if accept:
            self._settle(self.offer, "accept", player, time)
        else:
            self.offer = None
            self._write("decline", player, time)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.history = self.history.copy()
        for name in ("log", "move_list", "_checkpoints"):
            setattr(twin, name, list(getattr(self, name)))
        return twin

    def _settle(self, offer: Offer, event_type: EventType, player: str, time: int) -> None:
        """Count a player's consent to an offer, and carry it out if theirs was the last."""
        offer = offer.accepted_by(player)
        if offer.awaiting:
            self.offer = offer
            self._write(event_type, player, time)
        elif offer.kind == "takeback":
            self._take_back(offer.player, time)
            self._write("takeback", player, time)
        else:
            if offer.kind == "draw":
                self.history.add(self.game.agree_draw)
            else:
                self._ending = ABORTED
            self._follow_history(offer.kind, player, time, self.history.departed)

    def _take_back(self, player: str, time: int) -> None:
        """Go back to before a player's last move, and give back all the time used since."""
        place = self._checkpoint_of(player)
        assert place is not None  # The offer would have lapsed.
        checkpoint = self._checkpoints[place]
        self.history.take_back_to(checkpoint.plies)
        del self.move_list[checkpoint.plies :], self._checkpoints[place:]
        self.clocks = checkpoint.clocks.postponed(time - checkpoint.time)
        self.offer, self._position_since, self.board_revision = None, time, len(self.log)

    def _checkpoint_of(self, player: str) -> int | None:
        """The place of that of a player's last move, unless somebody has left the game since."""
        for place in reversed(range(len(self._checkpoints))):
            checkpoint = self._checkpoints[place]
            if checkpoint.player == player:
                return place if checkpoint.departed == self.history.departed else None
        return None

    def _start_clocks(self, time: int, turn: str | None = None) -> None:
        self.clocks = self.clocks.switched(turn or self.game.turn, time)
        self.is_started, self._position_since = True, time

    def _follow_history(
        self, event_type: EventType, player: str, time: int, departed_before: frozenset[str]
    ) -> None:
        """Bring the clocks, the offer and the move list in line with the game, and log that."""
        game, by_move, is_over = self.game, event_type == "move", self.status().is_over
        ends_round = is_over or round_end(game) is not None
        is_alone = len(game.players) == 1
        ends_turn = ends_round or game.turn != self.clocks.turn or (by_move and is_alone)
        spent = time - self.clocks.since
        if self.is_started and ends_turn:
            self.clocks = self.clocks.switched(
                None if is_over else game.turn, time, by_move=by_move
            )
        is_new_matter = ends_round or self.history.departed != departed_before
        if self.offer and (is_new_matter or not self.offer.outlasts(player if by_move else None)):
            self.offer = None
        reading = self.clocks.reading(player, time) if player in self.clocks.by_player else None
        added = [
            TimedPly(ply, ply.text, reading if ply.player == player else None, spent)
            for ply in self.history.plies[len(self.move_list) :]
        ]
        self.move_list += added
        self._position_since, self.board_revision = time, len(self.log)
        self._write(event_type, player, time, added)

    def _write(
        self, event_type: EventType, player: str | None, time: int, added: Sequence[TimedPly] = ()
    ) -> None:
        event: LiveEvent = {
            "format": LOG_FORMAT,
            "revision": len(self.log),
            "type": event_type,
            "time": seconds(time),
            "player": player,
            "moves": [each.data() for each in added],
            "plies": len(self.move_list),
            "clocks": self.clocks.views(time),
            "offers": [self.offer.view()] if self.offer else [],
            "status": status_data(self.status()),
        }
        self.log.append(json.dumps(event))
        self.time = time

    def _check_room(self) -> None:
        if len(self.log) >= MAX_EVENTS:
            message = f"the game has reached the limit of {MAX_EVENTS:,} events"
            raise IllegalMoveError(message, "too-long")
