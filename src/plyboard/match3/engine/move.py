"""A swap as users see it, which is by its two coords."""

from dataclasses import dataclass

from plyboard.core import parse_coord
from plyboard.core.tables import Table
from plyboard.match3.engine.gems import COORDS
from plyboard.match3.engine.swaps import Swap


@dataclass(frozen=True, repr=False)
class Match3Move:
    """A swap of two gems. `origin` is always the upper or the left one of the two.

    >>> str(Match3Move("3|5", "3|4"))
    '3|4-3|5'
    """

    origin: str
    target: str

    def __post_init__(self) -> None:
        first, second = sorted((self.origin, self.target), key=parse_coord)
        object.__setattr__(self, "origin", first)
        object.__setattr__(self, "target", second)

    def __str__(self) -> str:
        return f"{self.origin}-{self.target}"

    def __repr__(self) -> str:
        return f"<Match3Move {self}>"


def _moves_of_width(width: int) -> Table[Swap, Match3Move]:
    coords = COORDS[width]

    def move_of(swap: Swap) -> Match3Move:
        first, second = swap
        return Match3Move(coords[first], coords[second])

    return Table(move_of)


MOVES = Table(_moves_of_width, limit=8)
"""`MOVES[width][swap]` is the move of a swap on a board of that `width_of`."""
