"""The endings that are drawn at once, or unless they are won within some number of plies."""

from __future__ import annotations

from collections.abc import Callable

from plyboard.checkers.engine.state import State
from plyboard.core.bits import highest_first

Limit = Callable[[State], int]
"""The plies that a kind of ending may last without a capture; 0 for a state of another kind."""

_PLIES_BY_ATTACKERS = {1: 10, 2: 10, 3: 32}
_PLIES_BY_PIECES = {4: 60, 5: 60, 6: 120, 7: 120}


def has_one_piece_each(state: State) -> bool:
    """Whether each side is down to one piece."""
    return state.us.bit_count() == 1 and state.them.bit_count() == 1


def lone_king_limit(state: State) -> int:
    """International: a king and up to two more pieces against a lone king."""
    return _PLIES_BY_ATTACKERS.get(_against_lone_king(state).bit_count(), 0)


def two_pieces_limit(state: State) -> int:
    """Russian and Brazilian: a king and at most one more piece against a lone king."""
    return 10 if _against_lone_king(state).bit_count() in (1, 2) else 0


def three_kings_limit(state: State) -> int:
    """Russian and Brazilian: three or more kings against a lone king."""
    return 30 if (_against_lone_king(state) & state.kings).bit_count() >= 3 else 0


def long_diagonal_limit(state: State) -> int:
    """Russian and Brazilian: a king and two more pieces against a lone king on a1-h8."""
    attackers = _against_lone_king(state)
    if attackers.bit_count() != 3:
        return 0
    (lone_king,) = highest_first(state.occupied ^ attackers)
    row, col = state.layout.places[lone_king]
    return 10 if row + col == state.layout.size - 1 else 0


def few_pieces_limit(state: State) -> int:
    """Russian and Brazilian: four to seven pieces in all, with kings on both sides."""
    return _PLIES_BY_PIECES.get(state.occupied.bit_count(), 0) if both_have_kings(state) else 0


def both_have_kings(state: State) -> bool:
    """Whether each side has a king, without which no ending has a limit."""
    return bool(state.us & state.kings and state.them & state.kings)


def _against_lone_king(state: State) -> int:
    """The pieces, among them a king, that face a lone king; or none, in any other state."""
    if not both_have_kings(state):
        return 0
    if state.us.bit_count() == 1:
        return state.them
    return state.us if state.them.bit_count() == 1 else 0
