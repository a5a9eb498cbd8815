"""A board of gems as text: a small letter for each gem, and `/` after each row.

A square is its place in that text. The slashes keep a run from wrapping round the edge.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from string import ascii_lowercase

from plyboard.core.tables import Table

LETTERS = ascii_lowercase
EDGE = "/"
UNKNOWN = "?"
"""A gem that matches nothing, as the hint sees those that are still to drop."""

Swap = tuple[int, int]
Step = tuple[list[range], set[int], str]
"""The runs of one step of a cascade, their squares, and the board once the gaps are filled."""

_RUN = re.compile(r"([a-z])\1\1+")
_ONLY = Table[str, dict[int, str]](
    lambda kind: {ord(each): "01"[each == kind] for each in LETTERS + EDGE + UNKNOWN}
)


def width_of(gems: str) -> int:
    """What to add to a square for the one below it."""
    return gems.index(EDGE) + 1


def find_runs(gems: str) -> list[range]:
    """The squares of each run of three or more: first those in rows, then those in columns."""
    width = width_of(gems)
    runs = [range(*run.span()) for run in _RUN.finditer(gems)]
    for col in range(width - 1):
        for run in _RUN.finditer(gems[col::width]):
            runs.append(range(col + run.start() * width, col + run.end() * width, width))
    return runs


def is_in_run(gems: Sequence[str], at: int, width: int) -> bool:
    """Whether a square is in a run, judged by the two squares on each side of it."""
    kind, size = gems[at], len(gems)
    for step in (1, width):
        behind = at >= step and gems[at - step] == kind
        ahead = at + step < size and gems[at + step] == kind
        if behind and (ahead or (at >= 2 * step and gems[at - 2 * step] == kind)):
            return True
        if ahead and at + 2 * step < size and gems[at + 2 * step] == kind:
            return True
    return False


def swapped(gems: str, swap: Swap) -> str:
    """The board with two gems exchanged. The first square comes before the second."""
    a, b = swap
    return f"{gems[:a]}{gems[b]}{gems[a + 1 : b]}{gems[a]}{gems[b + 1 :]}"


def find_swaps(gems: str) -> list[Swap]:
    """The swaps that make a run, in reading order."""
    width, marks = width_of(gems), format(_swap_bits(gems), "b")[::-1]
    size = len(gems)
    swaps = [(at, at + 1) for at in _ones(marks[:size])]
    swaps += [(at, at + width) for at in _ones(marks[size:])]
    return sorted(swaps)  # Two sorted halves, which are merged in linear time.


def has_swap(gems: str) -> bool:
    """Whether any swap makes a run."""
    return bool(_swap_bits(gems))


def cascade(gems: str, drop: Callable[[int], str]) -> Iterator[Step]:
    """Clear, fall and refill until no run is left. `drop(n)` gives a column's new gems."""
    width = width_of(gems)
    while runs := find_runs(gems):
        cleared, cells = set[int]().union(*runs), list(gems)
        for at in cleared:
            cells[at] = ""
        for col in sorted({at % width for at in cleared}):
            left = "".join(cells[col::width])
            cells[col::width] = drop(len(gems) // width - len(left)) + left
        gems = "".join(cells)
        yield runs, cleared, gems


def falls(cleared: set[int], width: int) -> tuple[list[Swap], list[int]]:
    """Each gem's fall, lowest first in its column, and the squares left open at the top."""
    fallen: list[Swap] = []
    opened: list[int] = []
    lowest = {at % width: at for at in sorted(cleared)}
    for col, floor in sorted(lowest.items()):
        for at in range(floor, -1, -width):
            if at not in cleared:
                fallen.append((at, floor))
                floor -= width
        opened += range(col, floor + 1, width)
    return fallen, opened


def _swap_bits(gems: str) -> int:
    """A bit for each square that swaps to the right, and above those, for each that swaps down.

    Each shift compares every square with one near it, so the work is linear in the squares.
    """
    width, backwards = width_of(gems), gems[::-1]
    masks = [int(backwards.translate(_ONLY[kind]), 2) for kind in set(gems) - {EDGE, UNKNOWN}]
    every, across, down = sum(masks), 0, 0
    for mask in masks:
        # `left` has the squares with such a gem on their left, and so on.
        left, right, above, below = mask << 1, mask >> 1, mask << width, mask >> width
        two_left, two_right = left & left << 1, right & right >> 1
        two_above, two_below = above & above << width, below & below >> width
        in_row, in_col = two_left | two_right | left & right, two_above | two_below | above & below
        others = every ^ mask
        across |= (others & left & (two_right | in_col)) >> 1 | others & right & (two_left | in_col)
        down |= (others & above & (two_below | in_row)) >> width
        down |= others & below & (two_above | in_row)
    return down << len(gems) | across


def _ones(bits: str) -> list[int]:
    return [one.start() for one in re.finditer("1", bits)]
