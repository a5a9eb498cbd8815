"""A game at one table: who sits where, what the pages have seen, and what was taken back."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from plyboard.apps.shared.players import Player, carry_out, check_computer_agrees, name_of
from plyboard.apps.web import replies
from plyboard.apps.web.replies import Message
from plyboard.apps.web.solution import Solution, is_puzzle
from plyboard.apps.web.study.lines import GameLine
from plyboard.core import checks
from plyboard.errors import IllegalMoveError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.game.library import round_end
from plyboard.live.history import use_taken_back
from plyboard.rules import Action, Position
from plyboard.rules.action import RESIGN

MAX_COMPUTER_PLIES = 1000
"""The most plies that computers play in the browser without a human's move. They then stop."""


class HostedGame:
    """The `Hosted` for a game without clocks. It changes the game that it is given."""

    def __init__(self, game: Game[Any], computers: dict[str, Player]) -> None:
        self.computers = computers
        self._game = game
        self._timeline = timeline_of(game)
        self._line = GameLine(game)
        self._version = 0
        self._ply_of_version = self._timeline.latest
        self._dismissed_ply: Ply[Any] | None = None
        self._computer_plies = 0  # Since a human last did anything.
        self._solution: Solution | None = None
        # Rolls that were undone come again, in order, or Undo would be a way to better dice.
        self._rolls_taken_back: tuple[Ply[Any], ...] = ()

    def version(self) -> int:
        if self._note_change():  # It came from Python, which may have begun another game.
            self._rolls_taken_back = ()
            self._solution = None
        return self._version

    def game_at(self, place: object) -> Game[Any]:
        return self._line.game_at(place)

    def to_text(self, format_name: str, place: object) -> str:
        return self._line.to_text(format_name, place)

    def change(self, kind: str, message: Message) -> Message:
        is_stopping = kind == "solve" and not message.get("is_on")
        if message.get("version") != self.version() and not is_stopping:
            raise replies.moved_on()
        outcome: Message = {"clicked": [], "prefix": ""}
        match kind:
            case "click" | "play" | "act":
                outcome = self._choose(kind, message)
            case "undo":
                self._step_to_a_human(self._undo)
            case "redo":
                self._step_to_a_human(self._redo)
            case "next":
                self._dismissed_ply = self._game.last_ply
            case "reset":
                self._game.reset()
                self._rolls_taken_back = ()
            case "solve" if self._can_be_solved():
                pass
            case _:
                raise replies.not_here(kind)
        self._solution = Solution() if kind == "solve" and not is_stopping else None
        self._computer_plies = 0
        # A change brings the page back to the game as it stands.
        return {**outcome, "at": None} if self._note_change() else outcome

    def check_may_advise(self) -> None:
        """Without clocks, advice is always to be had."""

    def due_computer(self, place: object) -> Player | None:
        """Computers wait while someone looks at an earlier place, or at the end of a round."""
        is_waiting = not self._line.is_present(place) or self._round_end() is not None
        if is_waiting or self._computer_plies >= MAX_COMPUTER_PLIES:
            return None
        return self._computer_to_move()

    def thinking_time(self, seconds: float) -> float:
        return seconds

    def play_for_computer(self, choice: object) -> None:
        self._carry_out(choice)
        self._computer_plies += 1
        self._note_change()

    def reply_to(self, message: Message, highlights: tuple[str, ...] = ()) -> dict[str, Any]:
        version = self.version()
        message, has_changed = replies.brought_up_to(version, message, self._timeline.ply_count)
        place = message.get("at")
        game, is_present = self._line.game_at(place), self._line.is_present(place)
        ended_round, humans = self._round_end() if is_present else None, self._humans()
        may_act = is_present and ended_round is None and bool(humans)
        seated = [player for player in game.players if player not in self.computers]
        return {
            "version": version,
            **replies.board(
                message,
                game,
                can_move=may_act and not self._computer_to_move() and not game.status().is_over,
                # A human who plays against computers sees the board from that seat.
                seen_from=seated[0] if len(seated) == 1 else None,
                may_animate=has_changed,
                round_end=ended_round,
                highlights=highlights,
            ),
            **replies.actions(game, game.actions(humans[0]) if may_act else ()),
            "present": None if is_present else replies.latest(self._game, self._round_end()),
            "can_undo": self._game.can_undo,
            "can_redo": self._game.can_redo,
            "can_advise": True,
            "can_solve": self._can_be_solved(),
            "is_solving": isinstance(self._computer_to_move(), Solution),
            "computers": {seat: name_of(player) for seat, player in self.computers.items()},
            "computer_is_due": self.due_computer(place) is not None,
            **self._line.describe(place),
        }

    def _note_change(self) -> bool:
        """Raise the version if the latest ply is another, and return whether it is."""
        latest = self._timeline.latest
        if latest is self._ply_of_version:
            return False
        self._version += 1
        self._ply_of_version = latest
        return True

    def _can_be_solved(self) -> bool:
        return is_puzzle(self._game) and not self.computers

    def _automatic_players(self) -> dict[str, Player]:
        """The computers. Chance moves what a player who has resigned has left on the board."""
        actions = (ply.action for ply in self._timeline.plies if ply.action)
        resigned = [str(action.player) for action in actions if action.name == RESIGN]
        return self.computers | dict.fromkeys(resigned, "random")

    def _humans(self) -> list[str]:
        """The human players who are still in the game, with the one to move first."""
        automatic = self._automatic_players()
        humans = [player for player in self._game.players if player not in automatic]
        return sorted(humans, key=lambda player: player != self._game.turn)

    def _computer_to_move(self) -> Player | None:
        if self._game.status().is_over:
            return None
        if self._solution and not self._solution.has_failed:
            return self._solution
        return self._automatic_players().get(self._game.turn)

    def _round_end(self) -> Position[Any] | None:
        """The end of a round, which stays in view until a human dismisses it."""
        if self._game.last_ply is self._dismissed_ply or not self._humans():
            return None
        return round_end(self._game)

    def _choose(self, kind: str, message: Message) -> Message:
        """Carry out a human's move or action. Returns the clicks of a move that is unfinished."""
        game = self._game
        if kind != "act":
            if not self._line.is_present(message.get("at")):
                raise replies.in_the_past()
            if self._round_end() is not None and kind == "click":
                raise IllegalMoveError("this game of the match is over", "round-over")
            if self._computer_to_move():
                raise replies.computers_turn(game.turn)
        choice, clicked, prefix = replies.choice_in(kind, message, game, game.turn)
        if kind == "act" and isinstance(choice, Action):
            if choice.player not in self._humans() or choice not in game.actions(choice.player):
                raise replies.not_open(choice)
            if self.computers:
                check_computer_agrees(game, choice)
        if choice is not None:
            self._carry_out(choice, is_checked=kind == "act")
        return {"clicked": clicked, "prefix": prefix}

    def _carry_out(self, choice: object, *, is_checked: bool = False) -> None:
        """Play or act, and then roll. An action that `is_checked` may be one out of turn."""
        game, timeline = self._game, self._timeline
        with timeline.holding_rolls():
            if is_checked:
                game.act(checks.instance("action", choice, Action))
            else:
                carry_out(game, choice)
        while timeline.is_roll_due():
            roll, self._rolls_taken_back = use_taken_back(game, self._rolls_taken_back)
            if roll is None:
                break
            timeline.replay(roll, game.play)
        timeline.roll()

    def _undo(self) -> bool:
        timeline = self._timeline
        if not self._game.undo():
            return False
        if not timeline.is_seeded:  # A seed repeats its rolls by itself.
            last_first, _ = timeline.undone[-1]
            rolls = filter(timeline.is_automatic, reversed(last_first))
            self._rolls_taken_back = (*rolls, *self._rolls_taken_back)
        return True

    def _redo(self) -> bool:
        count = self._timeline.ply_count
        if not self._game.redo():
            return False
        back = self._timeline.plies[count:]
        kept = (roll for roll in self._rolls_taken_back if not any(roll is ply for ply in back))
        self._rolls_taken_back = tuple(kept)
        return True

    def _step_to_a_human(self, step: Callable[[], bool]) -> None:
        """Undo or redo as far as a human's turn, or by one ply if only computers play."""
        has_humans = len(self.computers) < len(self._game.players)
        while step() and has_humans and self._game.turn in self._automatic_players():
            pass
