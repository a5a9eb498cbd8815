"""The look of each kind of gem: a colour, and a shape for those who cannot tell colours apart."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from plyboard.drawing import Grid, Markup, element, label
from plyboard.drawing.markup import number


class Jewel(NamedTuple):
    """A colour, and an outline as an SVG path around the origin."""

    color: str
    outline: str


def _star(points: int, outer: float, inner: float, down: float = 0) -> str:
    """The outline of a star whose corners lie on two radii by turns, with its centre `down`."""
    corners = []
    for corner in range(2 * points):
        angle = corner * math.pi / points
        radius = inner if corner % 2 else outer
        x, y = radius * math.sin(angle), down - radius * math.cos(angle)
        corners.append(f"{number(x)} {number(y)}")
    return "M" + "L".join(corners) + "z"


JEWELS = {
    "red": Jewel("#e8413c", "M0 36C-52 0-38-36-17-34Q-5-33 0-21Q5-33 17-34C38-36 52 0 0 36z"),
    "orange": Jewel("#f58a24", "M-20-34H20L39 0L20 34H-20L-39 0z"),
    "yellow": Jewel("#f7cf2c", _star(5, 43, 22, 4)),
    "green": Jewel("#3cb95a", "M-22-32H22L32-22V22L22 32H-22L-32 22V-22z"),
    "blue": Jewel("#3690ee", "M-22-31H22L39-9L0 38L-39-9z"),
    "purple": Jewel("#a55ce0", "M0-36L39 32H-39z"),
    "white": Jewel("#eeeef4", "M0-35a35 35 0 1 0 .01 0z"),
    "pink": Jewel("#f581bd", "M0-41C12-22 29-8 29 9A29 29 0 0 1-29 9C-29-8-12-22 0-41z"),
    "cyan": Jewel("#35d0d6", _star(4, 43, 19)),
    "brown": Jewel("#9c6a3f", "M-14-36H14V-14H36V14H14V36H-14V14H-36V-14H-14z"),
    "grey": Jewel("#9298a3", _star(8, 40, 28)),
    "black": Jewel("#3a3a44", "M-32-35H32L12 0L32 35H-32L-12 0z"),
}
COLORS = {name: jewel.color for name, jewel in JEWELS.items()}


def jewels(grid: Grid, kinds: Sequence[str]) -> dict[str, Markup]:
    """A picture of each kind. One that is named after a colour gets it, and the rest take turns.

    Once every jewel is in use, each further kind also bears its number.
    """
    spare = [name for name in JEWELS if name not in kinds]
    pictures = {}
    for place, kind in enumerate(kinds):
        if kind in JEWELS:
            pictures[kind] = _jewel(grid, kind)
        elif spare:
            pictures[kind] = _jewel(grid, spare.pop(0))
        else:
            reused = list(JEWELS)[place % len(JEWELS)]
            pictures[kind] = element("g", _jewel(grid, reused), _numeral(place + 1))
    return pictures


def _numeral(value: int) -> Markup:
    return label(str(value), 0, 2, 30, "#fff", font_weight=800, stroke="#000", stroke_width=1.5)


def _jewel(grid: Grid, name: str) -> Markup:
    """From the back: a shadow, the body, a shaded bevel, the face, its sheen, and a glint."""
    outline = JEWELS[name].outline
    shape = element(
        "g",
        element("path", d=outline, fill="#000", opacity=0.25, transform="translate(0 5)"),
        element("path", d=outline, stroke="#000", stroke_opacity=0.35, stroke_width=3),
        element("path", d=outline, fill="#000", opacity=0.1, transform="translate(0 2) scale(.78)"),
        element("path", d=outline, transform="scale(.66)"),
        element("path", d=outline, fill="#fff", opacity=0.33, transform="scale(.66)"),
        element(
            "ellipse",
            rx=7,
            ry=3.5,
            fill="#fff",
            opacity=0.85,
            transform="translate(-7 -9) rotate(-40)",
        ),
        stroke_linejoin="round",
    )
    return grid.shape(f"{name}-gem", shape, fill=grid.colors[name])
