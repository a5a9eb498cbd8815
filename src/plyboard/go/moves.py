"""Captures and playable points, worked out on sets of points."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from plyboard.go.position import GoPosition


def smothered(group: int, stones: int, empty: int, width: int) -> int:
    """The whole group around some of `stones` if it has no liberty, and otherwise 0."""
    while True:
        around = group << 1 | group >> 1 | group << width | group >> width
        if around & empty:
            return 0
        grown = around & stones | group
        if grown == group:
            return group
        group = grown


def playable(position: GoPosition) -> int:
    """The points on which the mover may put a stone, superko aside."""
    layout, us, them = position._layout, position._us, position._them
    empty = layout.everywhere ^ us ^ them
    atari = in_atari(position)
    # A point needs an empty neighbour, a friend with another liberty, or something to capture.
    friends = us if position._rules.suicide else us ^ us & atari
    points = layout.around(empty | friends | them & atari) & empty
    return points & ~position._ko._bit if position._ko else points


def in_atari(position: GoPosition) -> int:
    """The stones whose group has at most one liberty.

    A position inherits the answer for an earlier board, so only the groups by the points that
    have changed are looked at, and a replay that never asks pays nothing.
    """
    layout, us, them = position._layout, position._us, position._them
    stones, black = us | them, us if position.turn == "black" else them
    old_stones, old_black, atari = position._atari
    changed = stones ^ old_stones | black ^ old_black
    width = layout.width
    todo = changed | changed << 1 | changed >> 1 | changed << width | changed >> width
    if doubtful := todo & atari:
        doubtful = layout.flood(doubtful, atari)
        atari ^= doubtful
        todo |= doubtful
    todo &= stones
    empty, points = layout.everywhere ^ stones, layout.points
    while todo:
        point = points[todo.bit_length() - 1]
        group, around = point._bit, point._near
        friends = us if group & us else them
        while (around & empty).bit_count() < 2:
            grown = around & friends | group
            if grown == group:
                atari |= group
                break
            group = grown
            around = group << 1 | group >> 1 | group << width | group >> width
        todo ^= todo & (around & friends | group)
    position._atari = stones, black, atari
    return atari
