"""A move on any board."""

from __future__ import annotations

from typing import Any, Final, NamedTuple, final

from plyboard.core.frozen import Frozen, builder
from plyboard.fairy_chess.engine.layout import Layout
from plyboard.fairy_chess.engine.men import Man
from plyboard.fairy_chess.variants.pieces import is_promoted

HAND: Final = -1
"""Where a drop starts."""


class RookMove(NamedTuple):
    """From where to where the rook goes in castling."""

    start: int
    end: int


@final
class FairyChessMove(Frozen):
    """A move in fairy chess. Get one from `legal_moves()` or `parse_move()`.

    - `origin` and `target` are coords. A drop's `origin` is `None`.
    - `via` is the coord where a lion captures on its way, or `None`.
    - `promotion` is the name of the piece after promotion, or `None`.
    - `drop` is the name of the dropped piece, or `None`.

    `str(move)` looks like `e2e4`, `a9a10q`, `c7c8+`, `P@e5` or `e5e6e7`.
    """

    _unpromised = ("start", "end", "lands", "clears", "may_take_en_passant", "rook", "spelling")
    __slots__ = ("drop", "origin", "promotion", "target", "via", *_unpromised)

    def __init__(
        self,
        layout: Layout,
        start: int,
        end: int,
        lands: Man,
        /,
        promotes: bool = False,
        via: int | None = None,
        clears: tuple[int, ...] = (),
        may_take_en_passant: bool = False,
        rook: RookMove | None = None,
    ) -> None:
        names, coords, is_drop = layout.names, layout.coords, start == HAND
        self.origin: Final = None if is_drop else coords[start]
        self.target: Final = coords[end]
        self.via: Final = None if via is None else coords[via]
        self.promotion: Final = lands.piece.name if promotes else None
        self.drop: Final = lands.piece.name if is_drop else None

        # The engine reads the squares as numbers, and the man that stands on `end` as its code.
        self.start: Final = start
        self.end: Final = end
        self.lands: Final = lands.code
        # These squares are emptied on the way, by a lion or a range capture.
        self.clears: Final = clears if via is None else (via,)
        self.may_take_en_passant: Final = may_take_en_passant
        self.rook: Final = rook

        spelling = lands.letter + "@" if is_drop else names[start]
        if via is not None:
            spelling += names[via]
        spelling += names[end]
        if promotes:
            spelling += "+" if is_promoted(lands.letter) else lands.letter.lower()
        self.spelling: Final = spelling

    def __eq__(self, other: object) -> bool:
        return (
            type(other) is FairyChessMove
            and self.end == other.end
            and self.spelling == other.spelling
        )

    def __hash__(self) -> int:
        return hash(self.spelling)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, ({name: getattr(self, name) for name in self.__slots__},)

    def __str__(self) -> str:
        return self.spelling

    def __repr__(self) -> str:
        return f"<FairyChessMove {self.spelling}>"


new_move = builder(FairyChessMove)


def _unpickle(fields: dict[str, object]) -> FairyChessMove:
    move = object.__new__(FairyChessMove)
    for name, value in fields.items():
        object.__setattr__(move, name, value)
    return move
