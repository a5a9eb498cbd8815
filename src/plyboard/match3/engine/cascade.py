"""What follows a swap: runs clear, the gems above them fall, and new gems drop in."""

from collections.abc import Callable, Iterator

from plyboard.match3.engine.gems import find_runs, width_of

MAX_CASCADE = 1_000
"""The most steps of one cascade. Three kinds on 64x64, the worst case, take about 250."""

Drop = Callable[[int], str]
"""Gives so many new gems for a column, from the top down."""
Step = tuple[list[range], set[int], int, str]
"""The runs of one step, their squares, its points, and the board once the gaps are filled."""


def cascade(gems: str, drop: Drop, points_per_gem: int = 1) -> Iterator[Step]:
    """Clear, fall and refill until no run is left. Step n scores each of its gems n times."""
    width = width_of(gems)
    rows = len(gems) // width
    for number in range(1, MAX_CASCADE + 1):
        runs = find_runs(gems)
        if not runs:
            return
        cleared = set[int]().union(*runs)
        cells = list(gems)
        for square in cleared:
            cells[square] = ""
        for col in sorted({square % width for square in cleared}):
            remaining = "".join(cells[col::width])
            cells[col::width] = drop(rows - len(remaining)) + remaining
        gems = "".join(cells)
        yield runs, cleared, len(cleared) * points_per_gem * number, gems


def falls(cleared: set[int], width: int) -> tuple[list[tuple[int, int]], list[int]]:
    """Each gem's fall, lowest first in its column, and the squares left open at the top."""
    fallen: list[tuple[int, int]] = []
    opened: list[int] = []
    lowest_gaps = {square % width: square for square in sorted(cleared)}
    for col, lowest_gap in sorted(lowest_gaps.items()):
        landing = lowest_gap
        for square in range(lowest_gap, -1, -width):
            if square not in cleared:
                fallen.append((square, landing))
                landing -= width
        opened += range(col, landing + 1, width)
    return fallen, opened
