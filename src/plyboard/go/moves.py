"""Captures and playable points, worked out on sets of points.

`Layout.around` is written out here, where playouts spend their time, and with one shift fewer: the
points right of and below a set, moved one step diagonally back, are those above and left of it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from plyboard.go.position import GoPosition


def smothered(group: int, stones: int, empty: int, width: int) -> int:
    """The whole group around some of `stones` if it has no liberty, and otherwise 0."""
    while True:
        around = group << 1 | group << width
        around |= around >> width + 1
        if around & empty:
            return 0
        grown = around & stones | group
        if grown == group:
            return group
        group = grown


def playable(position: GoPosition) -> int:
    """The points on which the mover may put a stone, superko aside."""
    layout, us = position._layout, position._us
    empty = layout.everywhere ^ us ^ position._them
    atari = in_atari(position)
    # A point needs an empty neighbour, a friend with another liberty, or something to capture.
    helps = empty | (us | atari if position._rules.suicide else us ^ atari)
    around = helps << 1 | helps << layout.width
    points = (around | around >> layout.width + 1) & empty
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
    todo = changed << 1 | changed << width
    todo |= todo >> width + 1 | changed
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
            around = group << 1 | group << width
            around |= around >> width + 1
        todo ^= todo & (around & friends | group)
    position._atari = stones, black, atari
    return atari
