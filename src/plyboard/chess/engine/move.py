"""Chess moves. Each exists once, so they compare by identity and lists of them can be cached."""

from __future__ import annotations

from typing import Any, Final, final

from plyboard.chess.engine.bitboards import BIT
from plyboard.chess.engine.squares import COORDS, NAMES
from plyboard.core.frozen import Frozen, builder
from plyboard.core.tables import Table

LETTERS = {"pawn": "p", "knight": "n", "bishop": "b", "rook": "r", "queen": "q", "king": "k"}
PIECES = {letter: name for name, letter in LETTERS.items()}
PROMOTIONS = ("queen", "rook", "bishop", "knight")


@final
class ChessMove(Frozen):
    """A chess move. Get one from `legal_moves()` or `parse_move()`.

    `origin` and `target` are coords. `promotion` is a piece's name or `None`. `str(move)` is the
    move in UCI notation.
    """

    _unpromised = ("start", "end", "start_bit", "end_bit", "both_bits", "uci")
    __slots__ = ("origin", "promotion", "target", *_unpromised)

    def __init__(self, key: tuple[int, int, str | None], /) -> None:
        start, end, promotion = key
        self.origin: Final = COORDS[start]
        self.target: Final = COORDS[end]
        self.promotion: Final = promotion
        # The engine reads the two squares as numbers and as bitboards.
        self.start: Final = start
        self.end: Final = end
        self.start_bit: Final = BIT[start]
        self.end_bit: Final = BIT[end]
        self.both_bits: Final = BIT[start] | BIT[end]
        self.uci: Final = NAMES[start] + NAMES[end] + (LETTERS[promotion] if promotion else "")

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.start, self.end, self.promotion)

    def __str__(self) -> str:
        return self.uci

    def __repr__(self) -> str:
        return f"<ChessMove {self.uci}>"


MOVES: Table[tuple[int, int, str | None], ChessMove] = Table(builder(ChessMove))
"""`MOVES[start, end, promotion]` is the one move between two of the engine's squares."""


def _unpickle(start: int, end: int, promotion: str | None) -> ChessMove:
    return MOVES[start, end, promotion]
