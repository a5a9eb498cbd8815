"""Castling on a board of any width, for a player on any side."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from plyboard.fairy_chess.betza import MAX_SIDE
from plyboard.fairy_chess.layout import turned
from plyboard.fairy_chess.move import FairyChessMove

if TYPE_CHECKING:
    from plyboard.fairy_chess.tables import Tables

Rights = tuple[int | None, ...]
"""For each seat the square of its kingside and queenside rook, or `None`. Empty if all are lost."""
STALE: Final = -2
"""In `Rights`, one that a player still had on being eliminated, which their FEN goes on showing."""


class Castling(NamedTuple):
    """One way to castle: the move, the squares that must be empty, and those the king crosses."""

    move: FairyChessMove
    empty: tuple[int, ...]
    crossed: tuple[int, ...]


def build(tables: Tables, key: tuple[str, int, int]) -> Castling:
    """The castling of a king, by its code and square, with the rook on another square."""
    code, king, rook = key
    files = tables.layout.files
    stride = (1 if king // files == rook // files else files) * (1 if rook > king else -1)
    end = king + stride * tables.variant.castling
    move = FairyChessMove(tables.layout, king, end, tables.men[code], rook=(rook, end - stride))
    return Castling(
        move, tuple(range(king + stride, rook, stride)), tuple(range(king, end, stride))
    )


def find_rook(tables: Tables, board: str, seat: int, is_kingside: bool) -> int | None:
    """The rook that a right belongs to: the outermost one that still stands where it started.

    The kingside is that of the higher files, or among the four colours that of the nearer edge.
    """
    layout, code, side = tables.layout, tables.royals[seat], tables.sides[seat]
    if len(code) > 1 or board.count(code) != 1 or "R" not in tables.armies[seat]:
        return None
    king, home = board.index(code), tables.armies[seat]["R"].code
    ways = (-1, 1) if side else (1, -1)
    wings = [layout.line(king, turned(side, right, 0), MAX_SIDE) for right in ways]
    if not tables.compact:
        wings.sort(key=len)
    wing = wings[not is_kingside][tables.variant.castling - 1 :]
    routes, zone = tables.routes[code][king], tables.men[code].zone
    if wing and zone and wing[0] not in zone:
        return None
    if wing and any(wing[0] in line for line in (routes.steps, *routes.rays, *routes.pushes)):
        return None  # The king gets there by itself, and the two moves would be spelled alike.
    rooks = [home, *(dead["R"].code for dead in tables.corpses[seat : seat + 1])]
    return next((at for at in wing[::-1] if tables.start[at] == home and board[at] in rooks), None)


def tidy(rights: list[int | None]) -> Rights:
    """The rights in their one form."""
    return tuple(rights) if rights.count(None) < len(rights) else ()
