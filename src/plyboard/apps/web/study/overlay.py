"""What an analysis puts on the board: its candidates, or the position some way down a line."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from plyboard.game import Game


class Overlay(NamedTuple):
    """The game to show, and more options for its picture."""

    game: Game[Any]
    look: Mapping[str, Any]


def overlay(message: Mapping[str, Any], game: Game[Any], drawn: Mapping[str, Any]) -> Overlay:
    """What the `study` of a message asks for. Nobody can move in a game other than `game`."""
    return Overlay(game, drawn)
