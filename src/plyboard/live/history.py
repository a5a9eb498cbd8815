"""The game under a live one: who is still in it, and the plies that no player chooses.

Those automatic plies are the rolls, and the moves of a player who has left but whom the rules still
give turns, as they do a walking king in four-player chess.
"""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from typing import Any, Self

from plyboard.errors import ParseError, PlyboardError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.game.timeline import MAX_ROLLS
from plyboard.rules import CHANCE, RandomSource
from plyboard.rules.action import RESIGN

Luck = Iterator[str] | None
"""The automatic plies that a log has, or `None` to draw new ones."""


class History:
    """It changes the game that it is given, so that must be nobody else's."""

    game: Game[Any]
    departed: frozenset[str]
    """The players who have resigned, run out of time or been eliminated."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.departed = frozenset()
        self._taken_back: tuple[Ply[Any], ...] = ()  # The automatic plies that are to come again.
        # Among three or more, the rules show that a player is out by leaving them no action. That
        # says nothing in a game that has no actions, or has them only for the player to move.
        start = timeline_of(game).start
        with_actions = [player for player in game.players if start.actions(player)]
        self._actions_show_departure = len(game.players) > 2 and len(with_actions) > 1
        self._note_departures(since=0)

    @property
    def plies(self) -> list[Ply[Any]]:
        return timeline_of(self.game).plies

    def add(self, carry_out: Callable[[], object], luck: Luck = None) -> None:
        """Call what plays or acts, and go on until a player must choose. Failing adds nothing."""
        timeline = timeline_of(self.game)
        count, departed, taken_back = timeline.ply_count, self.departed, self._taken_back
        try:
            with timeline.holding_rolls():
                carry_out()
            self._note_departures(since=count)
            self.go_on(luck)
        except BaseException:
            timeline.take_back_to(count)
            self.departed, self._taken_back = departed, taken_back
            raise

    def go_on(self, luck: Luck = None) -> None:
        """Make every automatic ply that is due."""
        game, timeline = self.game, timeline_of(self.game)
        for _ in range(MAX_ROLLS):
            if game.status().is_over or not (game.turn == CHANCE or game.turn in self.departed):
                return
            move, self._taken_back = use_taken_back(game, self._taken_back)
            if luck is not None:
                # The log has every such ply, also one that comes again, so each is read past.
                logged = _next_of(luck)
                move = logged if move is None else move
            if move is not None:
                timeline.replay(move, game.play)
            elif game.turn == CHANCE:
                timeline.roll_once()
            else:
                timeline.replay(str(RandomSource().choice(game.legal_moves())), game.play)
            self._note_departures(since=timeline.ply_count)
        raise PlyboardError(f"after {MAX_ROLLS:,} plies in a row no player has the turn")

    def take_back_to(self, count: int) -> None:
        """Keep only so many plies. The automatic ones among the rest will come again, in order."""
        timeline = timeline_of(self.game)
        # A seed repeats its rolls by itself.
        automatic = self.departed if timeline.is_seeded else self.departed | {CHANCE}
        lost = [ply for ply in timeline.plies[count:] if ply.player in automatic]
        self._taken_back = (*lost, *self._taken_back)
        timeline.take_back_to(count)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.game = self.game.copy()
        return twin

    def _note_departures(self, since: int) -> None:
        """Add those who have resigned in the plies after so many, and those who are eliminated."""
        game, actions = self.game, (ply.action for ply in self.plies[since:] if ply.action)
        gone = {str(action.player) for action in actions if action.name == RESIGN}
        if self._actions_show_departure:
            waiting = (player for player in game.players if player != game.turn)
            gone.update(player for player in waiting if not game.position.actions(player))
        self.departed |= gone


def use_taken_back(
    game: Game[Any], taken_back: tuple[Ply[Any], ...]
) -> tuple[str | None, tuple[Ply[Any], ...]]:
    """The move of the first of some plies that can be made now, if any can, and the other plies."""
    for place, ply in enumerate(taken_back):
        if ply.player == game.turn and game.is_legal(str(ply.move)):
            return str(ply.move), taken_back[:place] + taken_back[place + 1 :]
    return None, taken_back


def _next_of(luck: Iterator[str]) -> str:
    if (move := next(luck, None)) is None:
        raise ParseError("a roll is missing from its moves")
    return move
