"""What pictures, records and the computer player read from a game's plies."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from plyboard.game import Ply
from plyboard.go.engine.move import PASS, RESUME, GoMove
from plyboard.go.engine.state import State, stones_of
from plyboard.go.position.actions import FORCE, forced_move
from plyboard.go.position.position import GoPosition
from plyboard.go.variants import BLACK, WHITE
from plyboard.rules.library import state_of


def stone_or_pass(ply: Ply[GoPosition]) -> GoMove | None:
    """The stone or the pass of a ply, played or forced. Any other ply has `None`."""
    if ply.action and ply.action.name == FORCE:
        return forced_move(state_of(ply.before).layout, ply.action)
    move: GoMove | None = ply.move
    return move if move and (move.bit or move is PASS) else None


def markers(plies: Sequence[Ply[GoPosition]]) -> set[str | None]:
    """Who has acted in the present scoring phase. `None` stands for an action of no player's."""
    in_phase = takewhile(lambda ply: state_of(ply.before).scoring, reversed(plies))
    return {ply.player for ply in in_phase if ply.action}


def disputes(plies: Sequence[Ply[GoPosition]], player: str) -> list[State]:
    """The states from which play was resumed for a player to capture what it holds dead.

    The opponent may resume just to make one more move, so that counts as a dispute only when it
    comes on the same board as the last resumption.
    """
    found, last_board = [], None
    for ply in plies:
        if ply.move is RESUME:
            state = state_of(ply.before)
            board = stones_of(state, BLACK), stones_of(state, WHITE)
            if ply.player == player or board == last_board:
                found.append(state)
            last_board = board
    return found
