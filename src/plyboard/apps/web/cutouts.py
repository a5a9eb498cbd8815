"""Single pieces, cut out of a game's own picture by their `data-item`. Any game has them so."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from plyboard.drawing import CELL
from plyboard.drawing.markup import FONT

_NAMESPACE = "http://www.w3.org/2000/svg"
_SQUARE = {"x": -CELL // 2, "y": -CELL // 2, "width": CELL, "height": CELL}


class Cutouts:
    """The pieces of one picture. A user's picture that only a browser can read has none."""

    def __init__(self, svg: str) -> None:
        try:
            root = fromstring(svg)
        except ParseError:
            root = Element("svg")
        for part in root.iter():  # Without its namespace, a tag is written by its plain name.
            part.tag = part.tag.rpartition("}")[2]
        self._font = root.get("font-family", FONT)
        self._shapes = {f"#{part.get('id')}": part for part in root.iterfind("defs/*")}
        self._pieces = {
            part.attrib["data-item"]: part for part in root.iterfind(".//*[@data-item]")
        }

    def in_place(self, coord: str) -> str | None:
        """The markup of a piece where it stands, to put into another picture of the same board."""
        if coord not in self._pieces:
            return None
        piece = self._with_shapes(self._pieces[coord])
        del piece.attrib["data-item"]
        return tostring(piece, encoding="unicode")

    def alone(self, coord: str, *, ground: str | None = None) -> str | None:
        """An SVG of one square with a piece, perhaps on a ground of some colour.

        It needs a piece that is drawn around (0, 0) and moved to its square, as `Grid` does.
        """
        piece = self._pieces.get(coord)
        if piece is None or piece.get("transform") is None:
            return None
        square = {name: str(value) for name, value in _SQUARE.items()}
        view_box = " ".join(square.values())
        picture = Element("svg", {"xmlns": _NAMESPACE, "viewBox": view_box})
        picture.set("font-family", self._font)
        if ground:
            picture.append(Element("rect", square, rx="12", fill=ground))
        picture.extend(_without_title(self._with_shapes(piece)))
        return tostring(picture, encoding="unicode")

    def _with_shapes(self, piece: Element) -> Element:
        """A copy of a piece that stands alone, with each shared shape in the place of its uses."""
        copy = deepcopy(piece)
        for use in list(copy.iter("use")):
            use.tag = "g"
            use.extend(self._shapes.get(use.attrib.pop("href", ""), ()))
        return copy


def _without_title(piece: Element) -> Iterator[Element]:
    return (part for part in piece if part.tag != "title")
