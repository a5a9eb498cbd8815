"""Boards that have a move and no run: dealt afresh, or shuffled from the gems at hand.

A save holds only the moves, so `draw` and `shuffle` must go on using the generator as they do.
"""

from plyboard.match3.gems import EDGE, LETTERS, find_runs, has_swap, is_in_run, width_of
from plyboard.rules import RandomSource

_FREE_DEALS = 20
_PASSES = 4  # With few kinds most exchanges are taken back, so one pass would not mix well.


def draw(count: int, kinds: int, random: RandomSource) -> str:
    """Some new gems, each kind as likely as any other."""
    return "".join([LETTERS[int(random.random() * kinds)] for _ in range(count)])


def deal(rows: int, cols: int, kinds: int, random: RandomSource) -> str:
    """A new board. Where chance keeps giving no move, one is planted in the top left corner."""
    for _ in range(_FREE_DEALS):
        if has_swap(gems := _fill(rows, cols, kinds, random, {})):
            return gems
    kind, below = draw(1, kinds, random), cols + 1
    others = LETTERS[:kinds].replace(kind, "")
    planted = {0: kind, 1: kind, 2: others, below + 1: others, below + 2: kind}
    return _fill(rows, cols, kinds, random, planted)


def shuffle(gems: str, kinds: int, random: RandomSource) -> str:
    """The same gems in a new order, or new gems if no order with a move and no run turns up.

    Hardly any order of a large board is free of runs, so this does not draw whole orders. It
    exchanges pairs of gems, and takes back each exchange that leaves either of them in a run.
    """
    width, cells = width_of(gems), list(gems)
    squares = [at for at, gem in enumerate(gems) if gem != EDGE]
    for _ in range(3 + 1_000 // len(squares)):
        for a in squares * _PASSES:
            b = random.choice(squares)
            cells[a], cells[b] = cells[b], cells[a]
            if is_in_run(cells, a, width) or is_in_run(cells, b, width):
                cells[a], cells[b] = cells[b], cells[a]
        mixed = "".join(cells)
        if mixed != gems and is_playable(mixed):
            return mixed
    return gems if is_playable(gems) else deal(len(gems) // width, width - 1, kinds, random)


def is_playable(gems: str) -> bool:
    """Whether a board has a move and no run."""
    return has_swap(gems) and not find_runs(gems)


def _fill(rows: int, cols: int, kinds: int, random: RandomSource, only: dict[int, str]) -> str:
    """Gem by gem, avoiding the two kinds at most that would end a run. `only` narrows a square."""
    width, cells = cols + 1, list[str]()
    for at in range(rows * width):
        allowed = only.get(at, LETTERS[:kinds])
        for step in (1, width):
            if at >= 2 * step and cells[at - step] == cells[at - 2 * step]:
                allowed = allowed.replace(cells[at - step], "")
        cells.append(EDGE if at % width == cols else random.choice(allowed))
    return "".join(cells)
