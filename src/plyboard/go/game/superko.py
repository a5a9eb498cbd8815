"""Superko: a stone may not bring back an earlier board.

Take a stone on a point where its side has never lost one. No board from before it was played has
that stone, so none of them can come back while it stands. Mostly one of the last few stones is of
this kind, and a short look back settles all points at once. Where it does not, each stone that is
in doubt is tried, and the result is looked up among all of the game's boards.
"""

from itertools import islice

from plyboard.game.timeline import Timeline
from plyboard.go.engine.making import make
from plyboard.go.engine.move import GoMove
from plyboard.go.engine.state import Key, State, occupied_points, repetition_key
from plyboard.go.position.position import GoPosition
from plyboard.rules.library import state_of

LOOK_BACK = 32
"""How many plies are read before the stones are tried one by one."""


def repeats(timeline: Timeline[GoPosition], rule: str, move: GoMove) -> bool:
    """Whether a move that the position allows brings back a board, under a superko rule."""
    state = state_of(timeline.position)
    after = make(state, move) if move.bit else None
    if after is None:
        return False
    removed = occupied_points(state) & ~occupied_points(after)
    return bool(repeating_points(timeline, rule, move.bit, removed))


def repeating_points(timeline: Timeline[GoPosition], rule: str, points: int, at_risk: int) -> int:
    """Of some playable points, those on which a stone brings back a board, under a superko rule.

    `at_risk` holds at least the stones that a move on any of the points takes off the board.
    """
    plies = timeline.plies
    state = timeline.position._state  # noqa: SLF001 (every ply of a playout runs through here)
    last_move = plies[-1].move if plies else None
    if last_move and last_move.bit and not last_move.bit & (state.their_losses | at_risk):
        return 0  # This is the usual case, in which the last stone alone settles it.

    layout, us, them = state.layout, state.us, state.them
    suspects = points & state.our_losses
    if state.rules.suicide:
        suspects |= points & layout.around(us & at_risk)
    if not suspects:
        return 0
    stones = us | them
    empty = layout.everywhere ^ stones
    staying = stones ^ at_risk
    on_lost_points = (us & state.our_losses) | (them & state.their_losses)
    found = 0
    for ply in islice(reversed(plies), LOOK_BACK):
        earlier = state_of(ply.before)
        stones_then = earlier.us | earlier.them
        if newer := staying ^ (staying & stones_then):
            if newer & on_lost_points != newer:
                return found
            continue
        # One stone must both fill what that board had more, and take what it had less.
        to_fill = stones_then & empty
        if not (to_fill or state.rules.suicide):
            continue
        to_take = stones & ~stones_then
        needed = to_fill | (layout.around(to_take) & empty)
        if needed & suspects and needed.bit_count() == 1:
            move = layout.last_point[needed.bit_length()]
            if repetition_key(earlier) in _keys_to_avoid(state, rule, move):
                found |= needed
    if len(plies) <= LOOK_BACK:
        return found
    return sum(
        move.bit
        for move in layout.moves_onto(suspects)
        if any(map(timeline.times_seen, _keys_to_avoid(state, rule, move)))
    )


def _keys_to_avoid(state: State, rule: str, move: GoMove) -> tuple[Key, ...]:
    """The keys of the earlier positions that would make a playable stone a repetition."""
    after = make(state, move)
    assert after is not None
    key = repetition_key(after)
    if rule == "situational":
        return (key,)
    with_other_turn = state.turn, after.them, after.us
    return key, with_other_turn
