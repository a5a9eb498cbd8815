"""The piece that a click would place, for a page to show before the click counts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from plyboard.apps.web.cutouts import Cutouts
from plyboard.apps.web.gestures.routes import Routes, owner_of
from plyboard.game import Game
from plyboard.game.library import LibraryGame
from plyboard.rules import Position


@dataclass(frozen=True)
class _Placed:
    """A piece in a position. Two that are equal are drawn alike, whatever else is on the board."""

    rules: type
    coord: str
    likeness: str
    look: tuple[tuple[str, Any], ...]
    position: Position[Any] = field(compare=False)


def ghost(routes: Routes, look: Mapping[str, Any]) -> dict[str, Any] | None:
    """A `Ghost` of `stage-types.js`, cut from the picture after the first move that places a piece.

    One square stands for them all, so that pointing at a square tells nothing of what it hides.
    """
    game = routes.game
    is_drawn_by_position = isinstance(game, LibraryGame) or type(game).svg is Game.svg
    if not routes.placements or not is_drawn_by_position:
        return None
    coord, move = next(iter(routes.placements.items()))
    after = routes.position.after(move)
    board = after.to_board()
    if owner_of(board[coord]) != game.turn:
        return None
    likeness = repr((game.options.get("variant"), board.rows, board.cols, board[coord]))
    piece = _picture_of(_Placed(type(after), coord, likeness, tuple(look.items()), after))
    return {"svg": piece, "coord": coord, "squares": list(routes.placements)} if piece else None


@lru_cache(maxsize=64)
def _picture_of(placed: _Placed) -> str | None:
    """Drawing a whole board for one piece would double the time of each reply."""
    return Cutouts(placed.position.svg(**dict(placed.look))).in_place(placed.coord)
