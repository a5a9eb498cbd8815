"""The parts that a game's picture is made of. Every `svg` method takes the keywords of `Look`."""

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
