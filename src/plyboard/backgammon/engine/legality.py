"""The test of one play, which is several times quicker than listing all.

It knows only the common case: the usual movement, with every die played and a hop for each. It
gives the very play that `generation` lists for that result, and so follows its order of steps.
Whatever it does not recognise, legal or not, is left to the full list.
"""

from collections.abc import Sequence

from plyboard.backgammon.engine.dice import Dice
from plyboard.backgammon.engine.generation import STEPS_OF_A_DOUBLE, has_usual_movement
from plyboard.backgammon.engine.move import Hop, Play
from plyboard.backgammon.engine.sides import BAR, CLOSED, HOME, OFF, Side, facing, rearmost
from plyboard.backgammon.engine.state import State, roller_first
from plyboard.backgammon.engine.steps import NO_HIT, STEPS


def full_play(state: State, hops: Sequence[Hop]) -> Play | None:
    """The listed play that some hops make, if each takes one die and no die is left."""
    variant, (mine, theirs) = state.match.variant, roller_first(state)
    if not has_usual_movement(variant, mine):
        return None
    high, low = state.dice
    if high != low:
        return _pair(mine, facing(variant, theirs), hops, high, low) if len(hops) == 2 else None
    if len(hops) != STEPS_OF_A_DOUBLE:
        return None
    return _walk(mine, facing(variant, theirs), sorted(hops, reverse=True), state.dice * 2)


def _pair(mine: Side, foes: bytes, hops: Sequence[Hop], high: int, low: int) -> Play | None:
    """The listed play of two hops by two different dice."""
    rear, front = sorted(hops, reverse=True)
    (start, stop), (next_start, end) = rear, front
    if start == next_start:  # From one point the high die goes first, and it makes the longer hop.
        return _walk(mine, foes, (front, rear), (high, low))
    if stop == OFF or start - stop != low:
        return _walk(mine, foes, (rear, front), (high, low))

    # The rear checker plays the low die, so the list may have the same result in another order.
    if stop == next_start:
        play, other_stop = _walk(mine, foes, (rear, front), (low, high)), start - high
        if play and other_stop > OFF and not foes[stop] and not foes[other_stop]:
            return _walk(mine, foes, ((start, other_stop), (other_stop, end)), (high, low)) or play
        return play
    if mine[BAR] or sum(mine[HOME + 1 :]) <= 1:  # Entering and bearing off go from the rear.
        return _walk(mine, foes, (rear, front), (low, high))
    return _walk(mine, foes, (front, rear), (high, low))


def _walk(mine: Side, foes: bytes, hops: Sequence[Hop], dice: Dice) -> Play | None:
    """The steps of some hops in their order, if each is legal with its die when its turn comes."""
    board, foes_left = bytearray(mine), bytearray(foes)
    steps = []
    for (start, end), die in zip(hops, dice, strict=True):
        by_foes = STEPS[die][start]
        if end != by_foes[NO_HIT].end or not board[start] or foes_left[end] >= CLOSED:
            return None
        if board[BAR] and start != BAR:
            return None
        if end == OFF:
            rear = rearmost(board)
            # A die that is larger than needed bears off only the rearmost checker.
            if not OFF < rear <= HOME or start not in (die, rear):
                return None
        steps.append(by_foes[foes_left[end]])
        board[start] -= 1
        board[end] += 1
        foes_left[end] = 0
    return Play(steps)
