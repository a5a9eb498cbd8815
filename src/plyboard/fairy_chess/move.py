"""A move on any board, and the details of one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, final

if TYPE_CHECKING:
    from plyboard.fairy_chess.layout import Layout
    from plyboard.fairy_chess.tables import Man

HAND: Final = -1
"""Where a drop starts."""


@final
class FairyChessMove:
    """A move: `origin` and `target` as coords, and `promotion` as a piece's name or `None`.

    A drop has no origin, and names its piece in `drop`. `via` is where a lion captures on its way.
    The `str` reads `e2e4`, `a9a10q`, `c7c8+`, `P@e5` or `e5e6e7`. Get one from `legal_moves()` or
    `parse_move()`.
    """

    __slots__ = (
        "_clears",
        "_end",
        "_lands",
        "_passing",
        "_rook",
        "_start",
        "_text",
        "drop",
        "origin",
        "promotion",
        "target",
        "via",
    )

    def __init__(
        self,
        layout: Layout,
        start: int,
        end: int,
        lands: Man,
        /,
        *,
        promotes: bool = False,
        via: int | None = None,
        clears: tuple[int, ...] = (),
        passing: bool = False,
        rook: tuple[int, int] | None = None,
    ) -> None:
        names, coords, dropped = layout.names, layout.coords, start == HAND
        self.origin: Final = None if dropped else coords[start]
        self.target: Final = coords[end]
        self.via: Final = None if via is None else coords[via]
        self.promotion: Final = lands.piece.name if promotes else None
        self.drop: Final = lands.piece.name if dropped else None
        self._start: Final = start
        self._end: Final = end
        self._lands: Final = lands.code
        self._clears: Final = clears if via is None else (via,)  # Emptied on the way.
        self._passing: Final = passing  # Whether it would capture en passant, given the chance.
        self._rook: Final = rook  # From where to where the rook goes in castling.
        first = lands.letter + "@" if dropped else names[start]
        suffix = "" if not promotes else "+" if lands.letter[0] == "+" else lands.letter.lower()
        self._text: Final = f"{first}{'' if via is None else names[via]}{names[end]}{suffix}"

    def __eq__(self, other: object) -> bool:
        return (
            type(other) is FairyChessMove and self._end == other._end and self._text == other._text
        )

    def __hash__(self) -> int:
        return hash(self._text)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<FairyChessMove {self._text}>"


@dataclass(frozen=True)
class FairyChessDetails:
    """What a move did. `captured` is the first of `captured_pieces`, or `None`, as in chess.

    `kind` is `normal`, `double-push`, `en-passant`, `castle-king`, `castle-queen`, `drop` or
    `pass`. `check` tells whether any king is in check afterwards, and `eliminated` who is put out.
    """

    origin: str | None
    target: str
    player: str
    piece: str
    captured: str | None
    captured_pieces: tuple[str, ...]
    promotion: str | None
    kind: str
    check: bool
    san: str
    eliminated: tuple[str, ...]
