"""A game's shapes as SVG paths, which both a picture and the page's canvas can fill."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from examples.realtime.shapes import DOT, Box, Disc, Polygon, Shape, Sprite, dots
from plyboard.drawing import element


class Outline(NamedTuple):
    """A path to fill, measured from `x` and `y`."""

    color: str
    x: float
    y: float
    path: str


@lru_cache(maxsize=4096)  # Most shapes of a frame were in the frame before it too.
def outline(shape: Shape) -> Outline:
    return Outline(shape.color, shape.x, shape.y, path_of(shape))


def path_of(shape: Shape) -> str:
    match shape:
        case Box(width=width, height=height, corner=0):
            return f"M{-width / 2:g} {-height / 2:g}h{width:g}v{height:g}h{-width:g}z"
        case Box(width=width, height=height, corner=corner):
            across, down = width - 2 * corner, height - 2 * corner
            arc = f"a{corner:g} {corner:g} 0 0 1"
            return (
                f"M{-across / 2:g} {-height / 2:g}"
                f"h{across:g}{arc} {corner:g} {corner:g}v{down:g}{arc} {-corner:g} {corner:g}"
                f"h{-across:g}{arc} {-corner:g} {-corner:g}v{-down:g}{arc} {corner:g} {-corner:g}z"
            )
        case Disc(radius=radius):
            arc = f"A{radius:g} {radius:g} 0 0 1"
            return f"M{-radius:g} 0{arc} {radius:g} 0{arc} {-radius:g} 0z"
        case Polygon(points=points):
            return "M" + " ".join(f"{x:g} {y:g}" for x, y in points) + "z"
        case Sprite(half=half):
            return "".join(f"M{x:g} {y:g}h{DOT}v{DOT}h-{DOT}z" for x, y in dots(half))


def as_svg(shapes: Iterable[Shape], size: tuple[int, int], description: str, pixels: int) -> str:
    """A frame as a picture that is `pixels` wide."""
    paths = (
        element("path", d=path, fill=color, transform=f"translate({x:g} {y:g})")
        for color, x, y, path in map(outline, shapes)
    )
    width, height = size
    return element(
        "svg",
        *paths,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=pixels,
        height=pixels * height / width,
        role="img",
        aria_label=description,
    )
