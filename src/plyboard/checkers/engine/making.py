"""The state that follows a move. Nothing here checks that the move is legal."""

from plyboard.checkers.engine.move import CheckersMove
from plyboard.checkers.engine.state import State

_blank = object.__new__


def make(state: State, move: CheckersMove) -> State:
    """The state after a legal move. It is one function, since every ply of every game runs it."""
    side, them, kings, taken = state.side, state.them, state.kings, move.taken
    king_moves = 0
    if taken:
        them ^= taken
        if kings:
            kings &= ~taken

    if kings and kings & move.start_bit:
        kings ^= move.both_bits
        if not taken:
            king_moves = state.king_moves + 1
    elif move.end in side.crowning_squares or (
        side.crowns_in_passing and not side.crowning_squares.isdisjoint(move.route[1:])
    ):
        kings |= 1 << move.end

    after = _blank(State)  # Calling `__init__` would cost a tenth of a perft.
    after.side = opponent = side.opponent
    after.turn = opponent.player
    after.us = them
    after.them = state.us ^ move.both_bits
    after.kings = kings
    after.king_moves = king_moves
    after.moves = None
    return after


def pass_turn(state: State) -> State:
    """The same pieces with the other side to move."""
    return State(state.side.opponent, state.them, state.us, state.kings)


def with_turn(state: State, player: str) -> State:
    """The same pieces with a player to move."""
    return state if player == state.turn else pass_turn(state)
