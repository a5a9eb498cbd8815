"""Groups: stones of one colour that are joined along lines."""

from __future__ import annotations

from dataclasses import dataclass

from plyboard.go.engine.move import GoMove
from plyboard.go.engine.state import State, empty_points, stones_of
from plyboard.go.variants import BLACK, PLAYERS, WHITE


@dataclass(frozen=True)
class GoGroup:
    """A connected group of stones of one colour. `stones` and `liberties` are coords."""

    owner: str
    stones: tuple[str, ...]
    liberties: tuple[str, ...]


def groups_on(state: State, points: int) -> int:
    """The stones of every group that has one of these points."""
    flood = state.layout.flood
    return flood(points & state.us, state.us) | flood(points & state.them, state.them)


def all_groups(state: State) -> list[int]:
    """The stones of each of Black's groups, and then of each of White's."""
    regions = state.layout.regions
    return [stones for player in PLAYERS for stones in regions(stones_of(state, player))]


def describe_group(state: State, stones: int) -> GoGroup:
    """The stones of one group as coords, with their owner and their liberties."""
    layout = state.layout
    owner = BLACK if stones & stones_of(state, BLACK) else WHITE
    liberties = layout.around(stones) & empty_points(state)
    return GoGroup(owner, layout.coords(stones), layout.coords(liberties))


def group_without_liberty(stone: GoMove, friends: int, empty: int, width: int) -> int:
    """The whole group of a stone if it has no liberty, and otherwise 0.

    This is `Layout.flood`, but it stops at the first liberty and takes one shift fewer: the points
    right of and below a set, moved one step up and left, are those above and left of it.
    Each stone of a larger group is beside another, so `around` always holds the group itself.
    """
    group, around = stone.bit, stone.vicinity
    while not around & empty:
        grown = around & friends
        if grown == group:
            return group
        group = grown
        around = group << 1 | group << width
        around |= around >> (width + 1)
    return 0
