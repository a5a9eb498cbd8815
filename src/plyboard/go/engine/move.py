"""Go moves. Each exists once, so they compare by identity."""

from __future__ import annotations

from typing import Any, Final, final

from plyboard.core.frozen import Frozen, builder
from plyboard.core.tables import Table
from plyboard.go.engine.points import LETTERS, width_of

Place = tuple[int, int, int]
"""The size of a board, and a row and a column of it."""


@final
class GoMove(Frozen):
    """A stone, `pass`, `accept` or `resume`. Get a move from `legal_moves()` or `parse_move()`.

    For a stone, `target` is its coord and `str(move)` is its GTP vertex, such as `D4`. For the
    other moves, `target` is `None`.
    """

    _unpromised = ("text", "place", "bit", "earlier_points", "neighbours", "vicinity")
    __slots__ = ("target", *_unpromised)

    def __init__(
        self,
        text: str,
        target: str | None = None,
        place: Place | None = None,
        bit: int = 0,
        neighbours: int = 0,
        /,
    ) -> None:
        self.target: Final = target
        self.text: Final = text
        self.place: Final = place
        # The engine reads these sets: the stone's point, those before it, those adjacent, and
        # those adjacent together with the point.
        self.bit: Final = bit
        self.earlier_points: Final = bit - 1 if bit else 0
        self.neighbours: Final = neighbours
        self.vicinity: Final = bit | neighbours

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.text, self.place)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<GoMove {self.text}>"


_build = builder(GoMove)


def _stone(place: Place) -> GoMove:
    size, row, col = place
    width = width_of(size)
    bit = 1 << (row * width + col)
    above = bit >> width
    below = bit << width if row < size - 1 else 0
    left = bit >> 1 if col > 0 else 0
    right = bit << 1 if col < size - 1 else 0
    vertex = f"{LETTERS[col]}{size - row}"
    return _build(vertex, f"{row}|{col}", place, bit, above | below | left | right)


STONES = Table(_stone)
"""`STONES[size, row, col]` is the one move onto a point."""

PASS = _build("pass")
ACCEPT = _build("accept")
RESUME = _build("resume")
WORDS = {move.text: move for move in (PASS, ACCEPT, RESUME)}


def _unpickle(text: str, place: Place | None) -> GoMove:
    return STONES[place] if place else WORDS[text]
