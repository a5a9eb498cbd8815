"""A swap, and all that came of it."""

import re
from dataclasses import dataclass

from plyboard.core import checks, parse_coord
from plyboard.errors import CoordError, IllegalMoveError

_TEXT = re.compile(r"\s*([0-9]{1,9}\|[0-9]{1,9})(?:\s?[-,]\s?|\s)([0-9]{1,9}\|[0-9]{1,9})\s*")


@dataclass(frozen=True, slots=True, repr=False)
class Match3Move:
    """A swap of two gems. In whichever order they are given, `origin` is the upper or left one.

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


@dataclass(frozen=True)
class Match3Step:
    """One step of a cascade. Take `cleared` away, move `fallen`, and add `spawned`.

    `matches` has the coords of each run, `fallen` pairs of from and to, in an order in which each
    lands on an empty square, and `spawned` pairs of a coord and a kind.
    """

    matches: tuple[tuple[str, ...], ...]
    cleared: tuple[str, ...]
    fallen: tuple[tuple[str, str], ...]
    spawned: tuple[tuple[str, str], ...]
    points: int


@dataclass(frozen=True)
class Match3Details:
    """What a swap did. `shuffled` says that the board was shuffled after the last step."""

    valid: bool
    points: int = 0
    steps: tuple[Match3Step, ...] = ()
    shuffled: bool = False


def read_move(text: str) -> Match3Move:
    """The swap that a text spells, legal or not."""
    if not (found := _TEXT.fullmatch(text)):
        message = f"{checks.brief(text)} is not a swap; write two coords, as in 3|4-3|5"
        raise IllegalMoveError(message, "unreadable")
    try:
        return Match3Move(found[1], found[2])
    except CoordError as error:
        raise IllegalMoveError(str(error), "unreadable") from None
