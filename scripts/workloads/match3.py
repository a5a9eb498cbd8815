"""Listing match-3's moves, in squares a second, so that boards of two sizes can be compared."""

from collections.abc import Callable, Sized
from functools import partial
from typing import TypeVar

from plyboard.match3 import Match3Game, Match3Position
from workloads import Run, workload

T = TypeVar("T")
SQUARES = 16 * 64 * 64


def positions(side: int) -> list[Match3Position]:
    """As many different boards as make up `SQUARES`."""
    seeds = range(SQUARES // side**2)
    return [Match3Game(rows=side, cols=side, seed=seed).position for seed in seeds]


def listing(boards: list[T], moves: Callable[[T], Sized]) -> Run:
    def run(_: int) -> int:
        for board in boards:
            moves(board)
        return SQUARES

    return run


def plain_moves(rows: list[list[str]]) -> list[tuple[int, int, int, int]]:
    """The usual way: make each swap, look along the lines through its two gems, and undo it."""

    def is_in_run(row: int, col: int) -> bool:
        across = rows[row][max(col - 2, 0) : col + 3]
        down = [line[col] for line in rows[max(row - 2, 0) : row + 3]]
        return any(s[n] == s[n + 1] == s[n + 2] for s in (across, down) for n in range(len(s) - 2))

    found = []
    for row, line in enumerate(rows):
        for col in range(len(line)):
            for r, c in ((row, col + 1), (row + 1, col)):
                if r < len(rows) and c < len(line):
                    line[col], rows[r][c] = rows[r][c], line[col]
                    if is_in_run(row, col) or is_in_run(r, c):
                        found.append((row, col, r, c))
                    line[col], rows[r][c] = rows[r][c], line[col]
    return found


def beside_plain(side: int) -> tuple[Run, Run]:
    boards = positions(side)
    rows = [board.kinds() for board in boards]
    return listing(boards, Match3Position.legal_moves), listing(rows, plain_moves)


for side in (8, 64):
    workload(f"match3-moves-{side}x{side}", "a plain scan")(partial(beside_plain, side))


@workload("match3-moves-scaling", "ourselves: 64x64 against 8x8", 1)
def scaling() -> tuple[Run, Run]:
    large, small = (listing(positions(side), Match3Position.legal_moves) for side in (64, 8))
    return large, small
