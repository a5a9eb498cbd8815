"""The swaps that make a run, found for all squares at once on bitboards."""

import re

from plyboard.core.tables import Table
from plyboard.match3.engine.gems import EDGE, LETTERS, UNKNOWN, width_of

Swap = tuple[int, int]
"""Two squares, the upper or left one first."""

_ONE = re.compile("1")
_BINARY_DIGITS = Table[str, dict[int, str]](
    lambda kind: {ord(each): "1" if each == kind else "0" for each in LETTERS + EDGE + UNKNOWN}
)
"""For a kind, the translation of a board into a 1 for each such gem and a 0 for all else."""


def swapped(gems: str, swap: Swap) -> str:
    """The board with two gems exchanged."""
    a, b = swap
    return f"{gems[:a]}{gems[b]}{gems[a + 1 : b]}{gems[a]}{gems[b + 1 :]}"


def find_swaps(gems: str) -> list[Swap]:
    """The swaps that make a run, in reading order."""
    width = width_of(gems)
    across, down = _swapping_squares(gems)
    swaps = [(square, square + 1) for square in _squares_of(across)]
    swaps += [(square, square + width) for square in _squares_of(down)]
    return sorted(swaps)  # The two halves are sorted already, so they merge in linear time.


def has_swap(gems: str) -> bool:
    """Whether any swap makes a run."""
    return any(_swapping_squares(gems))


def _swapping_squares(gems: str) -> tuple[int, int]:
    """Bitboards of the squares that can swap with the one to the right, and with the one below.

    Each shift compares every square with one near it, so the work is linear in the squares.
    """
    width = width_of(gems)
    backwards = gems[::-1]  # Square 0 is the lowest bit, which is a number's last digit.
    kinds = set(gems) - {EDGE, UNKNOWN}
    bitboards = [int(backwards.translate(_BINARY_DIGITS[kind]), 2) for kind in kinds]
    all_gems = sum(bitboards)
    across = down = 0
    for alike in bitboards:
        # `left` has the squares with a gem of this kind on their left, and so on.
        left, right = alike << 1, alike >> 1
        above, below = alike << width, alike >> width
        two_left, two_right = left & (left << 1), right & (right >> 1)
        two_above, two_below = above & (above << width), below & (below >> width)
        completes_row = two_left | two_right | (left & right)
        completes_column = two_above | two_below | (above & below)
        # A gem that comes from one side leaves that side, so it cannot count on a run there.
        others = all_gems ^ alike
        from_left = others & left & (two_right | completes_column)
        from_right = others & right & (two_left | completes_column)
        from_above = others & above & (two_below | completes_row)
        from_below = others & below & (two_above | completes_row)
        across |= (from_left >> 1) | from_right
        down |= (from_above >> width) | from_below
    return across, down


def _squares_of(bitboard: int) -> list[int]:
    """The squares of a bitboard, in order. Taking its bits off one by one would be quadratic."""
    digits = format(bitboard, "b")[::-1]
    return [one.start() for one in _ONE.finditer(digits)]
