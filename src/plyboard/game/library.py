"""The base of the library's games, with what they can tell a front end beyond `Game`.

The hooks are kept off `Game`, since a user's class may use any of their names for something else.
Each has a function here that serves every game.
"""

from __future__ import annotations

from typing import Any, Literal

from plyboard.game.game import Game, timeline_of
from plyboard.game.ply import P_co
from plyboard.rules import Action, Position

Cue = Literal["clack", "hit", "cube"]


class LibraryGame(Game[P_co]):
    """A game of the library's. Its rules of history read `_timeline`."""

    def __init__(self, start: P_co, /, **options: Any) -> None:
        super().__init__(start, **options)
        self._timeline = timeline_of(self)

    def _computer_action(self) -> Action | None:
        return None

    def _computer_objection(self, action: Action) -> str | None:
        return None

    def _round_end(self) -> Position[Any] | None:
        return None

    def _cue(self) -> Cue | None:
        return None


def computer_action(game: Game[Any]) -> Action | None:
    """One of `actions(turn)` that a seated computer takes before it moves, if any."""
    return game._computer_action() if isinstance(game, LibraryGame) else None


def computer_objection(game: Game[Any], action: Action) -> str | None:
    """Why a seated computer would not let its opponent take an action, if it would not."""
    return game._computer_objection(action) if isinstance(game, LibraryGame) else None


def round_end(game: Game[Any]) -> Position[Any] | None:
    """How the last ply left a round, such as a game of a match, before the next was set up."""
    return game._round_end() if isinstance(game, LibraryGame) else None


def cue(game: Game[Any]) -> Cue | None:
    """What a front end sounds for the last ply, if the game says."""
    return game._cue() if isinstance(game, LibraryGame) else None
