"""Boards that have a move and no run: dealt afresh, or shuffled from the gems at hand.

A save holds only the moves, so `new_gems` and `shuffle` must go on using the generator as they do.
"""

from collections.abc import Mapping

from plyboard.match3.engine.gems import EDGE, LETTERS, find_runs, is_in_run, size_of, width_of
from plyboard.match3.engine.swaps import has_swap
from plyboard.rules import RandomSource

_DEALS_BY_CHANCE = 20
_PASSES = 4  # With few kinds most exchanges are taken back, so one pass would not mix well.
# A small board is likelier to come out with no move, and is cheap to try again. So a shuffle gets
# as many extra attempts as there are boards in this many squares.
_EXTRA_SQUARES = 1_000
_LEAST_ATTEMPTS = 3


def new_gems(count: int, kinds: int, random: RandomSource) -> str:
    """Some new gems, each kind as likely as any other."""
    return "".join([LETTERS[int(random.random() * kinds)] for _ in range(count)])


def deal(rows: int, cols: int, kinds: int, random: RandomSource) -> str:
    """A new board. Where chance keeps giving no move, one is planted in the top left corner."""
    for _ in range(_DEALS_BY_CHANCE):
        gems = _fill(rows, cols, kinds, random, {})
        if has_swap(gems):
            return gems
    # The top row begins with two of a kind, and a third waits under the gem that follows them.
    kind = new_gems(1, kinds, random)
    others = LETTERS[:kinds].replace(kind, "")
    second_row = cols + 1
    planted = {0: kind, 1: kind, 2: others, second_row + 1: others, second_row + 2: kind}
    return _fill(rows, cols, kinds, random, planted)


def shuffle(gems: str, kinds: int, random: RandomSource) -> str:
    """The same gems in a new order, or new gems if no order with a move and no run turns up.

    Hardly any order of a large board is free of runs, so this does not draw whole orders. It
    exchanges pairs of gems, and takes back each exchange that leaves either of them in a run.
    """
    width, cells = width_of(gems), list(gems)
    squares = [square for square, gem in enumerate(gems) if gem != EDGE]
    for _ in range(_LEAST_ATTEMPTS + _EXTRA_SQUARES // len(squares)):
        for a in squares * _PASSES:
            b = random.choice(squares)
            cells[a], cells[b] = cells[b], cells[a]
            if is_in_run(cells, a, width) or is_in_run(cells, b, width):
                cells[a], cells[b] = cells[b], cells[a]
        mixed = "".join(cells)
        if mixed != gems and is_playable(mixed):
            return mixed
    if is_playable(gems):
        return gems
    rows, cols = size_of(gems)
    return deal(rows, cols, kinds, random)


def is_playable(gems: str) -> bool:
    """Whether a board has a move and no run."""
    return has_swap(gems) and not find_runs(gems)


def _fill(
    rows: int, cols: int, kinds: int, random: RandomSource, planted: Mapping[int, str]
) -> str:
    """A board with no run, gem by gem. `planted` has the only letters that some squares may get.

    At most two kinds would end a run on a square, and there are at least three to choose from.
    """
    width = cols + 1
    cells: list[str] = []
    for square in range(rows * width):
        allowed = planted.get(square, LETTERS[:kinds])
        for step in (1, width):
            if square >= 2 * step and cells[square - step] == cells[square - 2 * step]:
                allowed = allowed.replace(cells[square - step], "")
        cells.append(EDGE if square % width == cols else random.choice(allowed))
    return "".join(cells)
