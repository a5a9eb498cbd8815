"""Go moves. Each exists once, so they compare by identity and lists of them come from tables."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final, final


@final
class GoMove:
    """A stone, `pass`, `accept` or `resume`. `target` is a stone's coord, and otherwise `None`.

    A stone's `str` is its GTP vertex. Get a move from `legal_moves()` or `parse_move()`.
    """

    __slots__ = ("_before", "_bit", "_near", "_sides", "_size", "_text", "target")

    def __init__(
        self, text: str, target: str | None = None, size: int = 0, bit: int = 0, near: int = 0, /
    ) -> None:
        self.target: Final = target
        self._text: Final = text
        self._size: Final = size
        self._bit: Final = bit
        self._before: Final = bit - 1  # The points that come earlier in a list.
        self._near: Final = near  # The adjacent points as a set,
        self._sides: tuple[GoMove, ...] = ()  # and as moves.

    def __reduce__(self) -> tuple[Any, ...]:
        from plyboard.go.layout import interned_move

        return interned_move, (self._size, self._text)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<GoMove {self._text}>"


PASS = GoMove("pass")
ACCEPT = GoMove("accept")
RESUME = GoMove("resume")
WORDS = {str(move): move for move in (PASS, ACCEPT, RESUME)}


@dataclass(frozen=True)
class GoDetails:
    """What a move did. `kind` is `stone`, `pass`, `accept` or `resume`.

    `captured` has the coords of the enemy stones taken, and `lost` the mover's own, in a suicide.
    """

    player: str
    kind: str
    target: str | None
    captured: tuple[str, ...]
    lost: tuple[str, ...]
