"""Chess moves. Each exists once, so they compare by identity and lists of them can be cached."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final, final

from plyboard.chess.bitboards import BIT
from plyboard.chess.squares import COORDS, NAMES
from plyboard.core.tables import Table

LETTERS = {"pawn": "p", "knight": "n", "bishop": "b", "rook": "r", "queen": "q", "king": "k"}
PIECES = {letter: name for name, letter in LETTERS.items()}
PROMOTIONS = ("queen", "rook", "bishop", "knight")


@final
class ChessMove:
    """A move: `origin` and `target` as coords, and `promotion` as a piece's name or `None`.

    Its `str` is UCI. Get one from `legal_moves()` or `parse_move()`.
    """

    __slots__ = ("_both", "_end", "_from", "_start", "_to", "_uci", "origin", "promotion", "target")

    def __init__(self, key: tuple[int, int, str | None], /) -> None:
        start, end, promotion = key
        self.origin: Final = COORDS[start]
        self.target: Final = COORDS[end]
        self.promotion: Final = promotion
        self._start: Final = start
        self._end: Final = end
        self._from: Final = BIT[start]
        self._to: Final = BIT[end]
        self._both: Final = BIT[start] | BIT[end]
        self._uci: Final = NAMES[start] + NAMES[end] + (LETTERS[promotion] if promotion else "")

    def __reduce__(self) -> tuple[Any, ...]:
        return chess_move, (self._start, self._end, self.promotion)

    def __str__(self) -> str:
        return self._uci

    def __repr__(self) -> str:
        return f"<ChessMove {self._uci}>"


MOVES = Table(ChessMove)


def chess_move(start: int, end: int, promotion: str | None = None) -> ChessMove:
    """The one move between two of the engine's squares."""
    return MOVES[start, end, promotion]


@dataclass(frozen=True)
class ChessDetails:
    """What a move did.

    `kind` is `normal`, `double-push`, `en-passant`, `castle-king` or `castle-queen`.
    """

    origin: str
    target: str
    player: str
    piece: str
    captured: str | None
    promotion: str | None
    kind: str
    check: bool
    san: str
    uci: str
