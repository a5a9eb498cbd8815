"""The legal moves, worked out for all points at once.

Playouts spend their time here, so `Layout.around` is written out, and with one shift fewer: the
points right of and below a set, moved one step up and left, are those above and left of it.
"""

from __future__ import annotations

from collections.abc import Sequence

from plyboard.go.engine.move import ACCEPT, RESUME, GoMove
from plyboard.go.engine.state import State, is_over


def legal_moves(state: State) -> Sequence[GoMove]:
    """The stones row by row and then `pass`; while scoring, `accept` and `resume`."""
    if state.scoring:
        return () if is_over(state) else (ACCEPT, RESUME)
    return state.layout.move_list(state.turn, playable_points(state))


def playable_points(state: State) -> int:
    """The points on which the mover may put a stone, superko aside.

    This also brings `state.in_atari` up to date. A state inherits that from an earlier board, so
    only the groups beside the changes are looked at, and a replay that never asks pays nothing.
    """
    layout, us, them = state.layout, state.us, state.them
    width = layout.width
    diagonal = width + 1
    stones = us | them
    empty = layout.everywhere ^ stones
    unchecked, in_atari = state.unchecked, state.in_atari
    if outdated := unchecked & in_atari:
        outdated = layout.flood(outdated, in_atari)
        in_atari ^= outdated
        unchecked |= outdated
    unchecked &= stones
    while unchecked:
        # Grow a group as `group_without_liberty` does, until it is whole or shows two liberties.
        stone = layout.last_point[unchecked.bit_length()]
        group, around = stone.bit, stone.vicinity
        friends = us if group & us else them
        while (around & empty).bit_count() < 2:
            grown = around & friends
            if grown == group:
                in_atari |= group
                break
            group = grown
            around = group << 1 | group << width
            around |= around >> diagonal
        if unchecked == stone.bit:  # It was the last one, and this spares three operations.
            break
        checked = around & friends
        unchecked ^= unchecked & checked  # This is `&= ~checked` without a slow negative number.
    state.in_atari = in_atari
    state.unchecked = 0

    # A stone needs one neighbour that is empty, a friend with another liberty, or an enemy in
    # atari. Where suicide is allowed, any friend will do.
    supports = empty | (us | in_atari if state.rules.suicide else us ^ in_atari)
    around = supports << 1 | supports << width
    points = (around | around >> diagonal) & empty
    return points & ~state.ko.bit if state.ko else points
