"""Changes to the stones or the turn that are no moves."""

from __future__ import annotations

from plyboard.go.engine.state import State, new_state, stones_of
from plyboard.go.variants import BLACK, OPPONENT, WHITE


def with_turn(state: State, player: str) -> State:
    """The same stones in play with a player to move, and no ko."""
    return with_stones(state, player, stones_of(state, BLACK), stones_of(state, WHITE))


def with_stones(state: State, turn: str, black: int, white: int) -> State:
    """A state in play with just these stones, which keeps the captures."""
    edited = new_state(state.layout, state.rules, turn, black, white)
    edited.captures = state.captures
    edited.our_losses = _losses(state, edited, turn)
    edited.their_losses = _losses(state, edited, OPPONENT[turn])
    return edited


def _losses(state: State, edited: State, player: str) -> int:
    """The points on which a player has ever lost a stone, those of an edit included."""
    earlier = state.our_losses if player == state.turn else state.their_losses
    return earlier | (stones_of(state, player) & ~stones_of(edited, player))
