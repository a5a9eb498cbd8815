"""What a move did, in coords and words."""

from __future__ import annotations

from dataclasses import dataclass

from plyboard.go.engine.move import GoMove
from plyboard.go.engine.state import State, occupied_points


@dataclass(frozen=True)
class GoDetails:
    """The `details` of a Go move.

    `kind` is `stone`, `pass`, `accept` or `resume`. `captured` has the coords of the captured enemy
    stones. `lost` has the coords of the player's own stones that a suicide removed.
    """

    player: str
    kind: str
    target: str | None
    captured: tuple[str, ...]
    lost: tuple[str, ...]


def details(before: State, move: GoMove, after: State) -> GoDetails:
    """The details of a move that led from one state to another."""
    remaining, coords = occupied_points(after), before.layout.coords
    return GoDetails(
        player=before.turn,
        kind="stone" if move.bit else move.text,
        target=move.target,
        captured=coords(before.them & ~remaining),
        lost=coords((before.us | move.bit) & ~remaining),
    )
