"""One side's checkers, as 27 counts: off, on its points 1 to 24, on the bar, in reserve."""

from collections.abc import Mapping
from operator import mul

from plyboard.backgammon.variants import Variant

Side = bytes
Sides = tuple[Side, Side]

PLAYERS = ("white", "black")
OFF, BAR, RESERVE = 0, 25, 26
HOME = 6
"""The highest point of the home board."""

_DISTANCES = (*range(26), 25)


def make_side(counts: Mapping[int, int]) -> Side:
    """The side with these counts, by slot."""
    return bytes(counts.get(slot, 0) for slot in range(27))


def starting_sides(variant: Variant) -> Sides:
    """Both sides as a game begins."""
    stacks = dict(variant.start)
    side = make_side(stacks | {RESERVE: variant.checkers - sum(stacks.values())})
    return side, side


def facing(variant: Variant, theirs: Side) -> bytes:
    """The opponent's counts on my points 1 to 24, after a 0 for the tray, which is never closed."""
    return b"\0" + (theirs[24:0:-1] if variant.direction == "opposed" else theirs[1:25])


def pips(side: Side) -> int:
    """The pips that a side needs to bear off."""
    total: int = sum(map(mul, side, _DISTANCES))
    return total


def waiting(side: Side) -> int:
    """The checkers that have yet to enter: those on the bar and those in reserve."""
    return side[BAR] + side[RESERVE]


def rearmost(side: Side) -> int:
    """The highest slot in use, which is `OFF` once all are borne off."""
    return len(side.rstrip(b"\0")) - 1


def has_contact(variant: Variant, mine: Side, theirs: Side) -> bool:
    """Whether some checker has yet to pass an opposing one."""
    rears = rearmost(mine), rearmost(theirs)
    if OFF in rears:
        return False
    if variant.direction == "opposed":
        return sum(rears) > 25
    # Going the same way, one side is behind the other for as long as both are on the board.
    return True


def keith_count(side: Side, on_roll: bool) -> int:
    """The pips, with Tom Keith's additions for what a bear-off wastes."""
    stacked = 2 * max(side[1] - 1, 0) + max(side[2] - 1, 0) + max(side[3] - 3, 0)
    count = pips(side) + stacked + side[4:7].count(0)
    return count + count // 7 if on_roll else count
