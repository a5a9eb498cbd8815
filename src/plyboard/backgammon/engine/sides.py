"""One side's checkers, as a count for each slot: off, its points 1 to 24, the bar, the reserve.

Each side numbers the points for itself, and moves from the higher ones to the lower.
"""

from collections.abc import Mapping
from operator import mul

from plyboard.backgammon.variants import TOP_POINT, Variant

Side = bytes
Sides = tuple[Side, Side]

PLAYERS = ("white", "black")
"""A player's place here is called their seat, so `1 - seat` is the opponent's."""
WHITE, BLACK = 0, 1

OFF, BAR, RESERVE = 0, 25, 26
SLOTS = RESERVE + 1
NAMED_SLOTS = {"bar": BAR, "reserve": RESERVE, "off": OFF}
POINTS_FALLING = range(TOP_POINT, OFF, -1)
HOME = 6
"""The highest point of the home board."""
CLOSED = 2
"""So many checkers close a point to the opponent."""

_PIPS_FROM = tuple(min(slot, BAR) for slot in range(SLOTS))  # The reserve enters as from the bar.


def make_side(counts: Mapping[int, int]) -> Side:
    """The side with these counts, by slot."""
    return bytes(counts.get(slot, 0) for slot in range(SLOTS))


def with_rest_off(counts: Mapping[int, int], variant: Variant) -> Side:
    """A side in which the checkers that are not counted are off, unless those are counted too."""
    return make_side({OFF: max(variant.checkers - sum(counts.values()), 0), **counts})


def starting_sides(variant: Variant) -> Sides:
    """Both sides as a game begins."""
    stacks = dict(variant.start)
    side = make_side(stacks | {RESERVE: variant.checkers - sum(stacks.values())})
    return side, side


def facing(variant: Variant, theirs: Side) -> bytes:
    """The opponent's counts on my points 1 to 24, after a 0 for the tray, which is never closed."""
    on_points = theirs[TOP_POINT:OFF:-1] if variant.direction == "opposed" else theirs[1:BAR]
    return b"\0" + on_points


def pips(side: Side) -> int:
    """The pips that a side needs to bear off."""
    total: int = sum(map(mul, side, _PIPS_FROM))
    return total


def waiting(side: Side) -> int:
    """The checkers that have yet to enter: those on the bar and those in reserve."""
    return side[BAR] + side[RESERVE]


def rearmost(side: Side | bytearray) -> int:
    """The highest slot in use, which is `OFF` once all are borne off."""
    return len(side.rstrip(b"\0")) - 1


def has_contact(variant: Variant, mine: Side, theirs: Side) -> bool:
    """Whether some checker has yet to pass an opposing one."""
    my_rear, their_rear = rearmost(mine), rearmost(theirs)
    if OFF in (my_rear, their_rear):
        return False
    if variant.direction == "opposed":
        return my_rear > variant.opposite(their_rear)
    # Going the same way, one side is behind the other for as long as both are on the board.
    return True


def keith_count(side: Side, *, on_roll: bool) -> int:
    """The pips, with Tom Keith's additions for what a bear-off wastes.

    He adds 2 for each checker beyond one on the 1 point, 1 for each beyond one on the 2 and beyond
    three on the 3, and 1 for each gap on 4 to 6. The side on roll adds a seventh of the total.
    """
    stacked = 2 * max(side[1] - 1, 0) + max(side[2] - 1, 0) + max(side[3] - 3, 0)
    gaps = side[4 : HOME + 1].count(0)
    count = pips(side) + stacked + gaps
    return count + count // 7 if on_roll else count


def named_counts(side: Side) -> dict[int | str, int]:
    """The counts that are not 0, from the rear: by point, and for `reserve`, `bar` and `off`."""
    names = {slot: name for name, slot in NAMED_SLOTS.items()}
    return {names.get(slot) or slot: side[slot] for slot in reversed(range(SLOTS)) if side[slot]}


def write_checkers(sides: Sides) -> str:
    """The five fields of position text that tell where the checkers are, as a result keeps them."""
    white, black = sides
    fields = [f"{player}={_stacks(side)}" for player, side in zip(PLAYERS, sides, strict=True)]
    fields += [f"{name}={white[slot]},{black[slot]}" for name, slot in NAMED_SLOTS.items()]
    return " ".join(fields)


def _stacks(side: Side) -> str:
    return ",".join(f"{point}:{side[point]}" for point in POINTS_FALLING if side[point])
