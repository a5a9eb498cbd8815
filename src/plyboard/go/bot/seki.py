"""Which groups live in seki, once it is known which stones are dead.

A group that lives without two eyes can only live in seki, and so must a neighbour of the other
colour. Playouts are not asked, since they may fill a shared liberty that no player would.
"""

from __future__ import annotations

from plyboard.core.bits import lowest_first
from plyboard.go.engine.layout import Layout
from plyboard.go.engine.scoring import surrounded
from plyboard.go.engine.state import State, stones_of
from plyboard.go.variants import BLACK, WHITE

_LARGEST_SINGLE_EYE = 6  # Points. Any larger space makes two eyes, whoever plays first.


def in_seki(state: State, dead: int) -> int:
    """The stones that live in seki, and the points of their eyes."""
    layout, territory = state.layout, surrounded(state, dead)
    # Each side is granted all neutral points, so that one left unfilled cuts no group in two.
    black, white = (
        _without_two_eyes(layout, stones_of(state, player) & ~dead | territory.neutral, own, dead)
        for player, own in ((BLACK, territory.black), (WHITE, territory.white))
    )
    # In a game that is unfinished, a group that borders open ground may still make its eyes there.
    grounds = layout.regions(territory.neutral)
    open_ground = sum(ground for ground in grounds if ground.bit_count() > _LARGEST_SINGLE_EYE)
    black ^= layout.flood(open_ground & black, black)
    white ^= layout.flood(open_ground & white, white)
    black_in_contact = black & layout.around(white & ~territory.neutral)
    white_in_contact = white & layout.around(black & ~territory.neutral)
    seki = layout.flood(black_in_contact, black) | layout.flood(white_in_contact, white)
    return seki & ~territory.neutral


def _without_two_eyes(layout: Layout, stones: int, territory: int, dead: int) -> int:
    """The stones and the territory of those groups of one side that cannot make two eyes."""
    spaces = list(layout.regions(territory))
    roomy = sum(space for space in spaces if _has_room_for_two_eyes(layout, space, dead))
    held = stones | territory
    alive = layout.flood(roomy | _true_eyes(layout, stones, spaces), held)
    return held ^ alive


def _has_room_for_two_eyes(layout: Layout, space: int, dead: int) -> bool:
    """Whether a space is large, or its owner can split it with one stone."""
    size = space.bit_count()
    if size > _LARGEST_SINGLE_EYE or (size == _LARGEST_SINGLE_EYE and not space & dead):
        return True
    remainders = (space ^ (1 << at) for at in lowest_first(space & ~dead))
    return any(len(list(layout.regions(remainder))) > 1 for remainder in remainders)


def _true_eyes(layout: Layout, stones: int, spaces: list[int]) -> int:
    """The spaces that give life: each chain around one of them borders two of them.

    As in Benson's test, a chain that borders fewer can be put in atari, so its eyes are false.
    """
    surroundings = [layout.around(chain) for chain in layout.regions(stones)]
    while True:
        exposed = 0
        for around in surroundings:
            if sum(1 for space in spaces if space & around) < 2:
                exposed |= around
        remaining = [space for space in spaces if not space & exposed]
        if remaining == spaces:
            return sum(spaces)
        spaces = remaining
