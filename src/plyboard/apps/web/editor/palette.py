"""A game's pieces for the page, each with a name and a picture that is cut from the game's own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from plyboard.apps.web.cutouts import Cutouts
from plyboard.apps.web.editor.sheet import with_allowed_values
from plyboard.core import FrozenBoard, Item
from plyboard.drawing import Look, board_svg
from plyboard.game.drafts import Draft, Drafter


def palette(drafter: Drafter[Any], theme: str) -> list[dict[str, Any]]:
    """Every piece in the drafter's order, by which the page numbers them."""
    pieces = drafter.pieces()
    pictures = _pictures(drafter, pieces, {"theme": theme, "labels": False})
    return [
        {
            "name": piece.name if isinstance(piece, Item) else str(piece),
            "owner": piece.owner if isinstance(piece, Item) else None,
            "note": drafter.note(piece),
            "is_offered": drafter.is_offered(piece),
            "picture": pictures[piece],
        }
        for piece in pieces
    ]


def _pictures(drafter: Drafter[Any], pieces: Sequence[Any], look: Look) -> dict[Any, str]:
    players = drafter.position.players
    pictures = {piece: own for piece in pieces if (own := drafter.picture(piece))}
    for batch in _batches([each for each in pieces if each not in pictures], len(drafter.squares)):
        placed = dict(zip(drafter.squares, batch, strict=False))
        cut = Cutouts(drafter.draw(with_allowed_values(drafter, Draft(placed, players[0])), look))
        for coord, piece in placed.items():
            pictures[piece] = cut.alone(coord) or _plain_picture(piece, look, players)
    return pictures


def _batches(pieces: Sequence[Any], room: int) -> Iterator[list[Any]]:
    """Pieces to draw together. Each batch has one owner, so that no king is marked as in check."""
    by_owner: dict[object, list[Any]] = {}
    for piece in pieces:
        by_owner.setdefault(getattr(piece, "owner", None), []).append(piece)
    for own in by_owner.values():
        yield from (own[first : first + room] for first in range(0, len(own), room))


def _plain_picture(piece: object, look: Look, players: Sequence[str]) -> str:
    board = FrozenBoard(1, 1, items={"0|0": piece})
    return Cutouts(board_svg(board, look, players=players)).alone("0|0") or ""
