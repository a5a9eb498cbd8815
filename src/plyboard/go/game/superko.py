"""Superko: a stone may not bring back an earlier board.

Mostly no stone can, and a short look back shows that. Only on the points that are left, the
suspects, does a game try the move and look the result up among all of its boards.
"""

from collections.abc import Sequence
from itertools import islice

from plyboard.game import Ply
from plyboard.game.timeline import Timeline
from plyboard.go.engine.move import GoMove
from plyboard.go.engine.state import State
from plyboard.go.position.position import GoPosition
from plyboard.rules.library import state_of

LOOK_BACK = 128
"""How many plies `suspects` reads. If those do not settle it, every emptied point is a suspect."""


def repeats(timeline: Timeline[GoPosition], move: GoMove, rule: str) -> bool:
    """Whether a stone that the position allows brings back a board, under a superko rule."""
    before = timeline.position
    after = before.after(move)
    if timeline.times_seen(after.key):
        return True
    return rule == "positional" and timeline.times_seen(after.with_turn(before.turn).key) > 0


def suspects(state: State, plies: Sequence[Ply[GoPosition]]) -> int:
    """A set that holds every point on which the mover would repeat a board of these plies."""
    if not (state.emptied or state.rules.suicide):
        return 0
    layout, us, them, turn = state.layout, state.us, state.them, state.turn
    empty = layout.everywhere ^ us ^ them
    # A suicide takes the mover's own stones off, so every point that may be one is a suspect.
    found = empty & ~layout.around(empty) if state.rules.suicide else 0
    never_removed = us ^ (us & state.emptied)
    for ply in islice(reversed(plies), LOOK_BACK):
        earlier = state_of(ply.before)
        ours_then = earlier.us if earlier.turn == turn else earlier.them
        ours_then_and_now = ours_then & us
        if ours_then_and_now != us:
            # A point that has never lost a stone was empty on all of the boards before this one
            # too, so none of them can come back.
            if ours_then_and_now & never_removed != never_removed:
                return found
            continue
        missing = ours_then ^ us
        if missing.bit_count() == 1:
            # To restore that board, the missing stone must capture the enemy's newer stones.
            newer = them & ~(earlier.us | earlier.them)
            other_liberties = layout.around(newer) & empty & ~missing
            if not other_liberties:
                found |= missing
    return found | state.emptied if len(plies) > LOOK_BACK else found
