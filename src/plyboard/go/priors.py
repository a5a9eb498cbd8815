"""What a move looks worth before any playout, as imagined wins and losses."""

from __future__ import annotations

from plyboard.go.layout import Layout, indices
from plyboard.go.playout import NOWHERE, Sketch
from plyboard.go.shapes import FLAGS, ROOMY, URGENT

_LADDER_STEPS = 60
_BY_DISTANCE = (10, 8, 3)  # From the last stone.
_BY_LINE = (-24, -12, 6, 6)  # In an open part of the board.


def merits(board: Sketch, layout: Layout, points: list[int]) -> list[float]:
    """For each point, a number of wins that it starts with, or of losses if below zero."""
    merit = dict.fromkeys(points, 0.0)
    for at, worth in _tactics(board):
        if at in merit:
            merit[at] += worth
    crowded = layout.everywhere ^ board.empty
    for _ in range(2):
        crowded |= layout.around(crowded)
    reached = 0 if board.last == NOWHERE else 1 << board.last
    for worth in _BY_DISTANCE:
        ring = layout.around(reached) & ~reached
        reached |= ring
        for at in merit.keys() & indices(ring):
            merit[at] += worth
    for at in points:
        flags = FLAGS[board.shapes[at]]
        row, col = divmod(at, layout.width)
        line = min(row, col, layout.size - 1 - row, layout.size - 1 - col)
        if flags & URGENT:
            merit[at] += 8
        elif not crowded >> at & 1 and line < len(_BY_LINE):
            merit[at] += _BY_LINE[line]
        elif not line:
            merit[at] -= 8
        if not flags & ROOMY and board.room(at) < 2:
            merit[at] -= 25
    return list(merit.values())


def _tactics(board: Sketch) -> list[tuple[int, float]]:
    """Captures, escapes and ladders, each with its point and its worth."""
    found: list[tuple[int, float]] = []
    for head, colour in enumerate(board.colours):
        if not colour or board.groups[head] != head or board.liberties[head].bit_count() > 2:
            continue
        free, worth = list(indices(board.liberties[head])), 15 * min(len(board.stones[head]), 3)
        if colour != board.turn:
            found += [(at, worth) for at in free if len(free) == 1 or _traps(board, at, head)]
        elif len(free) == 1:
            found += [(at, worth) for at in set(board.rescues(head))]
            found.append((free[0], -25 if _is_lost(board, head, [_LADDER_STEPS]) else worth))
    return found


def _traps(board: Sketch, at: int, prey: int, steps: list[int] | None = None) -> bool:
    """Whether an atari on a point catches the group of `prey`, which has two liberties."""
    if at == board.ko or not board.room(at):
        return False
    board = board.copy()
    board.play(at)
    return _is_lost(board, prey, steps or [_LADDER_STEPS])


def _is_lost(board: Sketch, prey: int, steps: list[int]) -> bool:
    """Whether the mover's group in atari runs in vain. `steps` holds the reading that is left."""
    steps[0] -= 1
    if steps[0] < 0 or board.rescues(board.groups[prey]):
        return False
    way_out = board.liberties[board.groups[prey]].bit_length() - 1
    if (room := board.room(way_out)) != 2:
        return room < 2
    board = board.copy()
    board.play(way_out)
    free = board.liberties[board.groups[prey]]
    return free.bit_count() == 2 and any(_traps(board, at, prey, steps) for at in indices(free))
