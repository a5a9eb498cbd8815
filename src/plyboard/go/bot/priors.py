"""What a move looks worth before any playout, as imagined wins, or losses if below zero."""

from __future__ import annotations

from collections.abc import Iterator

from plyboard.core.bits import lowest_first
from plyboard.go.bot.board import NOWHERE, PlayoutBoard
from plyboard.go.bot.ladders import Ladder
from plyboard.go.bot.shapes import FLAGS, TWO_LIBERTIES, URGENT
from plyboard.go.engine.layout import Layout

_BY_DISTANCE = (10, 8, 3)  # For one, two and three steps from the last stone.
_BY_LINE = (-24, -12, 6, 6)  # For the first four lines, in an open part of the board.
_CROWDED_WITHIN = 2  # A point is in an open part if no stone is within this many steps.
_URGENT_SHAPE = 8
_CROWDED_EDGE = -8
_SELF_ATARI = -25
_LOST_LADDER = -25
_PER_STONE = 15  # For each stone that a move captures or saves.
_MOST_STONES_COUNTED = 3


def priors(board: PlayoutBoard, layout: Layout, points: list[int]) -> list[float]:
    """The prior of a stone on each of these points."""
    prior = dict.fromkeys(points, 0.0)
    for at, worth in _tactics(board):
        if at in prior:
            prior[at] += worth

    reached = 0 if board.last == NOWHERE else 1 << board.last
    for worth in _BY_DISTANCE:
        one_step_further = layout.around(reached) & ~reached
        reached |= one_step_further
        for at in prior.keys() & lowest_first(one_step_further):
            prior[at] += worth

    crowded = layout.everywhere ^ board.empty
    for _ in range(_CROWDED_WITHIN):
        crowded |= layout.around(crowded)
    bits, last_line = board.neighbourhoods.bits, layout.size - 1
    for at in points:
        flags = FLAGS[board.shapes[at]]
        row, col = divmod(at, layout.width)
        from_edge = min(row, col, last_line - row, last_line - col)
        if flags & URGENT:
            prior[at] += _URGENT_SHAPE
        elif not crowded & bits[at] and from_edge < len(_BY_LINE):
            prior[at] += _BY_LINE[from_edge]
        elif from_edge == 0:
            prior[at] += _CROWDED_EDGE
        if not flags & TWO_LIBERTIES and board.liberties_after(at) < 2:
            prior[at] += _SELF_ATARI
    return list(prior.values())


def _tactics(board: PlayoutBoard) -> Iterator[tuple[int, int]]:
    """Captures, escapes and ladders, each as its point and its worth."""
    for head, colour in enumerate(board.colours):
        if not colour or board.heads[head] != head or board.liberties[head].bit_count() > 2:
            continue
        liberties = list(lowest_first(board.liberties[head]))
        is_in_atari = len(liberties) == 1
        worth = _PER_STONE * min(len(board.stones[head]), _MOST_STONES_COUNTED)
        if colour != board.turn:
            for at in liberties:
                if is_in_atari or Ladder(head).catches_from(board, at):
                    yield at, worth
        elif is_in_atari:
            for at in set(board.rescues(head)):
                yield at, worth
            (way_out,) = liberties
            yield way_out, _LOST_LADDER if Ladder(head).is_caught(board) else worth
