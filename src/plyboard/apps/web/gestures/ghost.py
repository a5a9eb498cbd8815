"""The piece that a click would place, for a page to show before the click counts."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any
from xml.etree import ElementTree

from plyboard.apps.web.gestures.routes import Routes, owner_of
from plyboard.game import Game
from plyboard.game.library import LibraryGame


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
    if owner_of(after.to_board()[coord]) != game.turn:
        return None
    piece = _cut_out(after.svg(**look), coord)
    return {"svg": piece, "coord": coord, "squares": list(routes.placements)} if piece else None


def _cut_out(svg: str, coord: str) -> str:
    """The piece on a square, with the shapes that it may use."""
    try:
        picture = ElementTree.fromstring(svg)
    except ElementTree.ParseError:  # A user's picture need only be good enough for a browser.
        return ""
    piece = picture.find(f".//*[@data-item='{coord}']")
    if piece is None:
        return ""
    del piece.attrib["data-item"]
    parts = [*picture.iterfind("{*}defs"), piece]
    for each in (inner for part in parts for inner in part.iter()):
        each.tag = each.tag.rpartition("}")[2]  # A page reads SVG without its namespace.
    return "".join(ElementTree.tostring(part, encoding="unicode") for part in parts)
