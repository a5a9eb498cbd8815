"""Playing a game out quickly, by rules of thumb."""

from __future__ import annotations

from collections.abc import Callable

from plyboard.core.bits import lowest_first
from plyboard.go.bot.board import NOWHERE, PlayoutBoard
from plyboard.go.bot.shapes import FLAGS, TWO_LIBERTIES, URGENT

_MOST_MOVES_PER_POINT = 3  # This ends a playout that is caught in a cycle.
_CAPTURE_CHANCE = 0.9
_LADDER_FEAR = 0.3  # The chance that a group in atari runs only if it gains three liberties.
_PATTERN_ODDS = 1.15  # An urgent shape is answered once in this many times.


def play_out(board: PlayoutBoard, random: Callable[[], float]) -> list[int]:
    """Play on until both sides pass, and return the points that were played."""
    colours, shapes, play, is_sensible = board.colours, board.shapes, board.play, board.is_sensible
    # Every empty point is a candidate. One that a reply has filled is dropped when it is drawn.
    candidates = list(lowest_first(board.empty))
    played = []
    passes = 0
    for _ in range(_MOST_MOVES_PER_POINT * len(colours)):
        at = NOWHERE if board.last == NOWHERE else _reply(board, random)
        # Without a reply, draw candidates until one is sensible. The untried ones stay in front.
        untried = len(candidates) if at == NOWHERE else 0
        while untried:
            place = int(random() * untried)
            untried -= 1
            drawn = candidates[place]
            candidates[place] = candidates[untried]
            if colours[drawn] or FLAGS[shapes[drawn]] & TWO_LIBERTIES or is_sensible(drawn):
                candidates[untried] = candidates[-1]
                candidates.pop()
                if not colours[drawn]:
                    at = drawn
                    break
            else:
                candidates[untried] = drawn
        played.append(at)
        if captured := play(at):
            candidates += captured
        passes = passes + 1 if at == NOWHERE else 0
        if passes == 2:
            break
    return played


def _reply(board: PlayoutBoard, random: Callable[[], float]) -> int:
    """A reply to the last stone: take it, save what it threatens, or make good shape beside it."""
    colours, heads, liberties, last = board.colours, board.heads, board.liberties, board.last
    enemy_liberties = liberties[heads[last]]
    if enemy_liberties.bit_count() == 1:
        at = enemy_liberties.bit_length() - 1
        if at != board.ko and random() < _CAPTURE_CHANCE:
            return at

    for side in board.neighbourhoods.sides[last]:
        if colours[side] == board.turn and liberties[heads[side]].bit_count() == 1:
            if captures := board.rescues(heads[side]):
                return captures[0]
            at = liberties[heads[side]].bit_length() - 1
            if at != board.ko:
                needed = 3 if random() < _LADDER_FEAR else 2
                if board.liberties_after(at) >= needed:
                    return at

    shapes, urgent = board.shapes, []
    for at in board.neighbourhoods.rings[last]:
        if not colours[at] and FLAGS[shapes[at]] & URGENT:
            urgent.append(at)
    if urgent:
        draw = random() * _PATTERN_ODDS  # One number decides both whether to answer, and where.
        if draw < 1:
            at = urgent[int(draw * len(urgent))]
            if FLAGS[shapes[at]] & TWO_LIBERTIES:
                return at
            if at != board.ko and board.liberties_after(at) > 1:
                return at
    return NOWHERE
