"""The things that a picture is made of: checkers, dice, the cube, and plain shapes."""

from plyboard.backgammon.drawing.colors import Paint
from plyboard.backgammon.drawing.geometry import CHECKER, Box, Spot
from plyboard.backgammon.engine.sides import BLACK, PLAYERS
from plyboard.drawing import Markup, element
from plyboard.drawing.markup import Words, caption, translate

RADIUS = CHECKER / 2 - 1.5
"""The radius of a checker, which leaves room for its outline."""
DIE = 84
"""The width of a die."""

_BOLD = 700
_CUBE = 86
_CENTRED_CUBE_SHOWS = 64
_PIP_SPACING, _PIP_RADIUS = 23, 8
_CENTRE, _DIAGONAL = [(0, 0)], [(1, -1), (-1, 1)]
_CORNERS, _FLANKS = [(-1, -1), (1, 1), *_DIAGONAL], [(-1, 0), (1, 0)]
_PIPS = {
    1: _CENTRE,
    2: _DIAGONAL,
    3: _DIAGONAL + _CENTRE,
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: _CORNERS + _FLANKS,
}
"""For each face, the x and y of its pips on a grid of three by three."""


def rect(box: Box, **attributes: object) -> Markup:
    """A rectangle."""
    x, y, width, height = box
    return element("rect", x=x, y=y, width=width, height=height, **attributes)


def circle(centre: Spot, radius: float, **attributes: object) -> Markup:
    """A circle."""
    x, y = centre
    return element("circle", cx=x, cy=y, r=radius, **attributes)


def text(
    paint: Paint,
    words: object,
    at: Spot,
    size: int,
    color: str,
    *,
    is_bold: bool = False,
    anchor: str = "middle",
) -> Markup:
    """Words or a number, by default centred on a place."""
    x, y = at
    weight = _BOLD if is_bold else None
    said = words if isinstance(words, Words) else Words(str(words))
    return caption(said, x, y, size, **paint(color), font_weight=weight, text_anchor=anchor)


def checker(
    paint: Paint,
    seat: int,
    centre: Spot,
    written: int | None,
    *,
    scale: float = 1,
    item: str | None = None,
) -> Markup:
    """A checker, perhaps with a number on it. `item` is the coord whose stack it stands for."""
    player, radius = PLAYERS[seat], RADIUS * scale
    body = element("circle", r=radius, stroke_width=3, **paint(player, f"{player}_edge"))
    groove = paint(stroke=f"{player}_edge")
    if written is not None:
        digits = len(str(written))
        size = 42 if digits <= 2 else 100 // digits
        face = text(paint, written, (0, 0), size, PLAYERS[1 - seat], is_bold=True)
    elif paint.checkers != "contrast":
        face = element("circle", r=0.66 * radius, stroke_width=2.5, opacity=0.5, **groove)
    elif seat == BLACK:  # In this set, a cross and a ring tell the sides apart without colour.
        face = element("path", d="M-16 -16l32 32m0 -32l-32 32", stroke_width=7, **groove)
    else:
        face = element("circle", r=18, stroke_width=7, **groove)
    return element("g", body, face, transform=translate(*centre), data_item=item)


def die(paint: Paint, face: int, centre: Spot, *, is_spent: bool) -> Markup:
    """A die. One that is spent is faint."""
    parts = [rect(_square((0, 0), DIE), rx=15, stroke_width=2, **paint("die", "pip"))]
    for x, y in sorted(_PIPS[face], key=_reading_order):
        parts.append(circle((x * _PIP_SPACING, y * _PIP_SPACING), _PIP_RADIUS, **paint("pip")))
    return element(
        "g",
        *parts,
        transform=translate(*centre),
        opacity=0.45 if is_spent else None,
        data_die=face,
        data_spent="true" if is_spent else None,
    )


def cube(paint: Paint, value: int, centre: Spot, *, is_faint: bool) -> Markup:
    """The doubling cube. Like a real one it has no face for 1, and shows 64 instead."""
    face = str(value if value > 1 else _CENTRED_CUBE_SHOWS)
    body = rect(_square(centre, _CUBE), rx=12, stroke_width=3, **paint("cube", "cube_ink"))
    size = 48 if len(face) <= 2 else 108 // len(face)
    digits = text(paint, face, centre, size, "cube_ink", is_bold=True)
    return element("g", body, digits, data_cube=value, opacity=0.35 if is_faint else None)


def _square(centre: Spot, width: float) -> Box:
    x, y = centre
    return x - width / 2, y - width / 2, width, width


def _reading_order(spot: Spot) -> Spot:
    x, y = spot
    return y, x
