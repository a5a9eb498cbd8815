"""Where a stone could bring back an earlier board.

Mostly it can nowhere, and a short look back shows that. Only for the points that are left does a
game try the move and ask the index of all its boards.
"""

from collections.abc import Sequence
from itertools import islice

from plyboard.game import Ply
from plyboard.go.position import GoPosition

_LOOK_BACK = 128  # Plies; a longer fight is left to the index.


def is_final(position: GoPosition, ply: Ply[GoPosition]) -> bool:
    """Whether the last ply put a stone where none ever stood, and no move can take it.

    Then no earlier board can come back. `playable` must have been asked, as it finds the ataris.
    """
    stone = ply.move._bit if ply.move else 0
    return bool(stone) and not (stone & position._lifted or stone & position._atari[2])


def suspects(position: GoPosition, plies: Sequence[Ply[GoPosition]]) -> int:
    """A set that holds every point on which the mover would repeat a board of these plies."""
    if not (position._lifted or position._rules.suicide):
        return 0
    layout, us, them, turn = position._layout, position._us, position._them, position.turn
    empty = layout.everywhere ^ us ^ them
    found = empty & ~layout.around(empty) if position._rules.suicide else 0
    # No board can come again that lacks a stone on a point which has never lost one.
    anchors = us ^ us & position._lifted
    for ply in islice(reversed(plies), _LOOK_BACK):
        before = ply.before
        ours = before._us if before.turn == turn else before._them
        if (kept := ours & us) != us:
            if kept & anchors != anchors:
                return found
        elif (extra := ours ^ us).bit_count() == 1:
            newer = them & ~(before._us | before._them)  # The stone would have to take these.
            if not layout.around(newer) & empty & ~extra:
                found |= extra
    return found | position._lifted if len(plies) > _LOOK_BACK else found
