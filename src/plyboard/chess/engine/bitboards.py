"""Sets of squares as 64-bit integers, and the attack tables, which fill as they are used."""

from functools import partial, reduce
from operator import or_

from plyboard.core import ANGULAR_DIRECTIONS, LINEAR_DIRECTIONS, Direction
from plyboard.core.bits import highest_first
from plyboard.core.tables import Table

Rays = list[list[int]]

ALL = (1 << 64) - 1
BIT = [1 << square for square in range(64)]
RANK = [0xFF << 8 * (7 - rank) for rank in range(8)]  # RANK[0] is White's back rank.
FILE = [0x0101010101010101 << file for file in range(8)]
RANK_3, RANK_6 = RANK[2], RANK[5]
BACK_RANKS = RANK[0] | RANK[7]
NOT_FILE_A = ALL ^ FILE[0]
NOT_FILE_H = ALL ^ FILE[7]
LIGHT_SQUARES = 0xAA55AA55AA55AA55


SQUARES = Table[int, tuple[int, ...]](lambda bits: tuple(highest_first(bits)), limit=1 << 15)
"""The squares of a set, highest first. Looking them up is quicker than peeling off bits."""


def _leaps(*steps: tuple[int, int]) -> list[int]:
    """For each square, the squares that some steps of rows and columns lead to."""
    return [
        sum(
            BIT[(row + down) * 8 + col + right]
            for down, right in steps
            if 0 <= row + down < 8 and 0 <= col + right < 8
        )
        for row in range(8)
        for col in range(8)
    ]


KNIGHT = _leaps((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1))
KNIGHTS = Table[int, int](
    lambda knights: reduce(or_, [KNIGHT[square] for square in SQUARES[knights]], 0), limit=1 << 12
)
"""The squares that a set of knights attacks."""
KING = _leaps(*(way.step for way in LINEAR_DIRECTIONS + ANGULAR_DIRECTIONS))
PAWN = {"white": _leaps((-1, -1), (-1, 1)), "black": _leaps((1, -1), (1, 1))}
"""The squares that a pawn of a colour attacks, which are those from which enemy pawns attack."""


def _rays(directions: tuple[Direction, ...]) -> list[Rays]:
    """For each square, the squares that lie in each direction, nearest first."""
    steps = [way.step for way in directions]
    return [[_ray(square, *step) for step in steps] for square in range(64)]


def _ray(square: int, down: int, right: int) -> list[int]:
    ray, row, col = [], square // 8 + down, square % 8 + right
    while 0 <= row < 8 and 0 <= col < 8:
        ray.append(row * 8 + col)
        row, col = row + down, col + right
    return ray


def _slide(rays: Rays, blockers: int) -> int:
    """The squares of some rays, each up to and including its first blocker."""
    reached = 0
    for ray in rays:
        for square in ray:
            reached |= BIT[square]
            if blockers & BIT[square]:
                break
    return reached


def _attacks(rays: Rays) -> Table[int, int]:
    """A slider's table. Play keeps meeting new keys, so each is looked up two rays at a time."""
    one, other = (Table(partial(_slide, pair)) for pair in (rays[:2], rays[2:]))
    on_one, on_other = _blocking(rays[:2]), _blocking(rays[2:])
    return Table(lambda blockers: one[blockers & on_one] | other[blockers & on_other])


def _blocking(rays: Rays) -> int:
    """The squares on which a piece shortens a ray, which are all but its last."""
    return sum(BIT[square] for ray in rays for square in ray[:-1])


_STRAIGHT, _DIAGONAL = _rays(LINEAR_DIRECTIONS), _rays(ANGULAR_DIRECTIONS)

# A rook on a square attacks ROOK[square][occupied & ROOK_MASK[square]], and ROOK_RAYS[square] on
# an empty board. The masks leave about 100,000 possible keys in all, so these need no limit.
ROOK = [_attacks(rays) for rays in _STRAIGHT]
ROOK_MASK = [_blocking(rays) for rays in _STRAIGHT]
ROOK_RAYS = [_slide(rays, 0) for rays in _STRAIGHT]
BISHOP = [_attacks(rays) for rays in _DIAGONAL]
BISHOP_MASK = [_blocking(rays) for rays in _DIAGONAL]
BISHOP_RAYS = [_slide(rays, 0) for rays in _DIAGONAL]


def _between(start: int, end: int) -> int:
    for ray in _STRAIGHT[start] + _DIAGONAL[start]:
        if end in ray:
            return sum(BIT[square] for square in ray[: ray.index(end)])
    return 0


BETWEEN = [Table(partial(_between, square)) for square in range(64)]
"""`BETWEEN[a][b]`: the squares strictly between two on one line."""
