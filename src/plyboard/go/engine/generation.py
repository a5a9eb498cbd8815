"""The legal moves, worked out for all points at once.

Playouts spend their time here, so `Layout.around` is written out, and with one shift fewer: the
points right of and below a set, moved one step up and left, are those above and left of it.
"""

from __future__ import annotations

from collections.abc import Sequence

from plyboard.go.engine.move import ACCEPT, RESUME, GoMove
from plyboard.go.engine.state import State, is_over
from plyboard.go.variants import BLACK


def legal_moves(state: State) -> Sequence[GoMove]:
    """The stones row by row and then `pass`; while scoring, `accept` and `resume`."""
    if state.scoring:
        return () if is_over(state) else (ACCEPT, RESUME)
    points, _ = playable_points(state)
    return state.layout.move_list(state.turn, points)


def playable_points(state: State) -> tuple[int, int]:
    """The points on which the mover may put a stone, superko aside, and the stones in atari."""
    layout, us = state.layout, state.us
    width = layout.width
    stones = us | state.them
    empty = layout.everywhere ^ stones
    in_atari = _stones_in_atari(state, stones, empty)
    # A stone needs one neighbour that is empty, a friend with another liberty, or an enemy in
    # atari. Where suicide is allowed, any friend will do.
    supports = empty | (us | in_atari if state.rules.suicide else us ^ in_atari)
    around = supports << 1 | supports << width
    points = (around | around >> (width + 1)) & empty
    return points & ~state.ko.bit if state.ko else points, in_atari


def _stones_in_atari(state: State, stones: int, empty: int) -> int:
    """The stones whose group has at most one liberty.

    A state inherits the answer for an earlier board as its memo. So only the groups beside the
    points that have changed are looked at, and a replay that never asks pays nothing.
    """
    layout, us, them = state.layout, state.us, state.them
    width = layout.width
    diagonal = width + 1
    black = us if state.turn == BLACK else them
    old_stones, old_black, in_atari = state.atari_memo
    changed = (stones ^ old_stones) | (black ^ old_black)
    unchecked = changed << 1 | changed << width
    unchecked |= unchecked >> diagonal | changed
    if outdated := unchecked & in_atari:
        outdated = layout.flood(outdated, in_atari)
        in_atari ^= outdated
        unchecked |= outdated
    unchecked &= stones
    points = layout.points
    while unchecked:
        # Grow a group from one stone, until it is whole or has shown two liberties.
        stone = points[unchecked.bit_length() - 1]
        group, around = stone.bit, stone.neighbours
        friends = us if group & us else them
        while (around & empty).bit_count() < 2:
            grown = group | (around & friends)
            if grown == group:
                in_atari |= group
                break
            group = grown
            around = group << 1 | group << width
            around |= around >> diagonal
        checked = group | (around & friends)
        unchecked ^= unchecked & checked  # This is `&= ~checked` without a slow negative number.
    state.atari_memo = stones, black, in_atari
    return in_atari
