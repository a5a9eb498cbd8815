"""A moment of a game as a user names it: by a game, by a node of a record or by a position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.records import Node
from plyboard.rules import Position

Place = Game[Any] | Node | Position[Any]


class Moment(NamedTuple):
    """A position, what may be played in it, and the plies that led to it if they are known."""

    position: Position[Any]
    rules: Game[Any] | Position[Any]
    """What has the `legal_moves`."""
    history: Sequence[Ply[Any]]


def moment_of(place: Place) -> Moment:
    """What is known of a place."""
    if isinstance(place, Position):
        return Moment(place, place, ())
    game = place.record.game_at(place) if isinstance(place, Node) else place
    if not isinstance(game, Game):
        hint = "; make a game with plyboard.new(name, start=text)" if isinstance(place, str) else ""
        raise OptionError(
            f"a game, a node or a position is needed, not {checks.brief(place)}{hint}"
        )
    return Moment(game.position, game, timeline_of(game).plies)
