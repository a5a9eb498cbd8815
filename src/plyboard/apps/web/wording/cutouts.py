"""A picture of one piece, cut out of the picture of its position."""

from __future__ import annotations

from typing import Any
from xml.etree import ElementTree

from plyboard.drawing import CELL, element
from plyboard.drawing.markup import FONT
from plyboard.rules import Position

_NAMESPACE = "http://www.w3.org/2000/svg"
_BOX = {"x": -CELL // 2, "y": -CELL // 2, "width": CELL, "height": CELL}
_TILE = element("rect", **_BOX, rx=12, fill="#e9d9b6")  # A black piece needs it on a dark page.


def piece_picture(position: Position[Any], coord: str, player: str) -> str | None:
    """A small SVG of the piece on a square as a player sees it, if the picture marks one there."""
    try:
        # Without its namespace, a tag is read and written by its plain name.
        whole = ElementTree.fromstring(
            position.svg(view=player).replace(f' xmlns="{_NAMESPACE}"', "")
        )
    except ElementTree.ParseError:  # A game that writes its own SVG may be as lax as browsers are.
        return None
    piece = next((part for part in whole.iter() if part.get("data-item") == coord), None)
    if piece is None:
        return None
    box = " ".join(map(str, _BOX.values()))
    picture = ElementTree.Element("svg", {"xmlns": _NAMESPACE, "viewBox": box, "font-family": FONT})
    picture.append(ElementTree.fromstring(_TILE))
    picture.extend(part for part in piece if part.tag != "title")
    _write_out_shapes(picture, whole)
    return ElementTree.tostring(picture, encoding="unicode")


def _write_out_shapes(picture: ElementTree.Element, whole: ElementTree.Element) -> None:
    """Put each shared shape in the place of its uses, so that the picture stands alone."""
    shapes = {f"#{part.get('id')}": part for part in whole.iterfind("defs/*")}
    for use in list(picture.iter("use")):
        use.tag = "g"
        use.extend(shapes.get(use.attrib.pop("href", ""), ()))
