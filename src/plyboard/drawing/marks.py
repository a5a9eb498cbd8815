"""An annotator's marks and their colours. Each has a white edge, so that it shows on any piece."""

from plyboard.core.markings import Mark
from plyboard.drawing.arrows import Point
from plyboard.drawing.markup import Markup, element, label, translate

_INKS = {"green": "#1f8a3f", "red": "#d3302a", "yellow": "#e8a100", "blue": "#2468d4"}
_OUTLINES = {
    "circle": "M-42 0a42 42 0 1 0 84 0a42 42 0 1 0-84 0z",
    "square": "M-26-26h52v52h-52z",
    "triangle": "M0-34L30 18H-30z",
    "cross": "M-25-25L25 25M25-25L-25 25",
    "selected": "M-44-44h88v88h-88z",
}
_LABEL_RADIUS = 36
_LABEL_FONT_SIZE = 50
_LABEL_WIDTH = 84  # A long label shrinks, so that its letters times its font size stay this.
_LONGEST_LABEL = 6


def ink(color: str | None, usual: str) -> str:
    """What an annotation of this colour is drawn with. Four names have shades of our own."""
    return usual if color is None else _INKS.get(color, color)


def sign(mark: Mark, centre: Point, usual_ink: str) -> Markup:
    """A mark's shape or label around a point."""
    color = ink(mark.color, usual_ink)
    if mark.label:
        parts = _label(mark.label, color)
    else:
        pen = {"d": _OUTLINES[mark.shape], "fill": "none", "stroke_linejoin": "round"}
        parts = [
            element("path", **pen, stroke=stroke, stroke_width=width, stroke_linecap="round")
            for stroke, width in (("#fff", 12), (color, 8))
        ]
    return element("g", *parts, transform=translate(*centre))


def _label(text: str, color: str) -> list[Markup]:
    shown = text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"
    font_size = min(_LABEL_FONT_SIZE, _LABEL_WIDTH / len(shown))
    disc = element("circle", r=_LABEL_RADIUS, fill=color, stroke="#fff", stroke_width=3)
    return [disc, label(shown, 0, 0, font_size, "#fff", font_weight=700)]
