"""Building blocks for drawing your own game as SVG.

`Look` lists the keywords that every `svg` method takes. `CELL` is the width of a square, in the
picture's own units.
"""

from plyboard.core.text import board_text
from plyboard.drawing.any_board import board_svg, describe_board
from plyboard.drawing.look import Look
from plyboard.drawing.markup import Markup, element, label
from plyboard.drawing.picture import CELL, Grid, checkered
from plyboard.drawing.pieces import chessman, disc
from plyboard.drawing.raster import svg_to_png

__all__ = [
    "CELL",
    "Grid",
    "Look",
    "Markup",
    "board_svg",
    "board_text",
    "checkered",
    "chessman",
    "describe_board",
    "disc",
    "element",
    "label",
    "svg_to_png",
]
