"""What pictures, records and the computer player read from a game's plies."""

from __future__ import annotations

from collections.abc import Sequence

from plyboard.game import Ply
from plyboard.go.engine.move import PASS, RESUME, GoMove
from plyboard.go.engine.state import State
from plyboard.go.position.actions import FORCE, forced_move
from plyboard.go.position.position import GoPosition
from plyboard.rules.library import state_of


def stone_or_pass(ply: Ply[GoPosition]) -> GoMove | None:
    """The stone or the pass of a ply, played or forced. Any other ply has `None`."""
    if ply.action and ply.action.name == FORCE:
        return forced_move(state_of(ply.before).layout, ply.action)
    move: GoMove | None = ply.move
    return move if move and (move.bit or move is PASS) else None


def has_marks(plies: Sequence[Ply[GoPosition]]) -> bool:
    """Whether anybody has acted in the present scoring phase."""
    for ply in reversed(plies):
        if not state_of(ply.before).scoring:
            break
        if ply.action:
            return True
    return False


def disputes(plies: Sequence[Ply[GoPosition]], player: str) -> list[State]:
    """The states in which a player refused the marks and resumed play."""
    return [state_of(ply.before) for ply in plies if ply.move is RESUME and ply.player == player]
