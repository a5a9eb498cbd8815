"""Pieces as paths, which need no font. Each is drawn around (0, 0) to fit one square."""

from functools import cache

from plyboard.drawing.markup import Markup, element
from plyboard.drawing.picture import Grid

_FOOT = "M-27 39v-5q0-6 6-6h42q6 0 6 6v5z"
# For each piece, the outlines from back to front, and the lines that are engraved on them.
CHESSMEN = {
    "pawn": (
        (
            "M-7-3C-7 12-12 21-17 29H17C12 21 7 12 7-3z",
            "M0-31a12.5 12.5 0 1 0 .01 0z",
            "M-11-8h22a3.5 3.5 0 0 1 0 7h-22a3.5 3.5 0 0 1 0-7z",
            "M-23 39v-5q0-6 6-6h34q6 0 6 6v5z",
        ),
        "M-14 33.5h28",
    ),
    "rook": (
        (
            "M-15-12L-18 22l-4 7h44l-4-7L15-12z",
            "M-23-35h11v8h6v-8H6v8h6v-8h11v17l-7 8h-32l-7-8z",
            _FOOT,
        ),
        "M-16-19h32M-13 21h26M-18 33.5h36",
    ),
    "knight": (
        (
            "M-19 29C-19 14-6 8-3-5C-8-1-13-1-17 1C-20 3-21 8-26 7C-31 6-36 2-34-4"
            "C-30-11-24-17-21-24C-19-28-15-30-12-31L-10-41L-2-33C18-33 29-12 24 29z",
            _FOOT,
        ),
        "M3-26C16-21 21-4 18 21M-15-19l2.5-1.5M-28.5-1.5l.5-.8M-18 33.5h36",
    ),
    "bishop": (
        (
            "M-8 12C-8 20-12 25-17 29H17C12 25 8 20 8 12z",
            "M0-42a5 5 0 1 0 .01 0z",
            "M0-32C11-24 19-15 19-5C19 2 15 7 11 10H-11C-15 7-19 2-19-5C-19-15-11-24 0-32z",
            "M-14 9h28a3.5 3.5 0 0 1 0 7h-28a3.5 3.5 0 0 1 0-7z",
            _FOOT,
        ),
        "M8-18L-1-6M-18 33.5h36",
    ),
    "queen": (
        (
            "M-20 29L-19 19L-33-19L-17-1L-17-30L-6-4L0-35L6-4L17-30L17-1L33-19L19 19L20 29z",
            "M-33-25a4.5 4.5 0 1 0 .01 0zM-17-36a4.5 4.5 0 1 0 .01 0z"
            "M0-42a4.5 4.5 0 1 0 .01 0zM17-36a4.5 4.5 0 1 0 .01 0z"
            "M33-25a4.5 4.5 0 1 0 .01 0z",
            _FOOT,
        ),
        "M-15 19q15-5 30 0M-18 33.5h36",
    ),
    "king": (
        (
            "M-3-43h6v6h6v6H3v10h-6v-10h-6v-6h6z",
            "M0-24C8-24 11-17 8-9L0 8L-8-9C-11-17-8-24 0-24z",
            "M-20 29L-19 18C-27 10-34 3-33-5C-31-19-9-21 0-1"
            "C9-21 31-19 33-5C34 3 27 10 19 18L20 29z",
            _FOOT,
        ),
        "M0 4v8M-15 19q15-5 30 0M-18 33.5h36",
    ),
}


def chessman(grid: Grid, name: str, color: str) -> Markup:
    """Return the markup of a chess piece, such as `knight`. `color` is a key of `grid.colors`."""
    return grid.shape(name, _chessman_shape(name), **_paint(grid, color))


def disc(grid: Grid, color: str) -> Markup:
    """Return the markup of a round piece with a rim. `color` is a key of `grid.colors`."""
    return grid.shape("disc", _disc_shape(), **_paint(grid, color))


@cache
def _chessman_shape(name: str) -> Markup:
    outlines, engraving = CHESSMEN[name]
    return element(
        "g",
        *(element("path", d=outline) for outline in outlines),
        element("path", d=engraving, fill="none", stroke="currentColor", stroke_width=2.6),
        stroke_width=3,
        stroke_linejoin="round",
        stroke_linecap="round",
    )


@cache
def _disc_shape() -> Markup:
    return element(
        "g",
        element("circle", cy=3, r=40, fill="#000", stroke="none", opacity=0.25),
        element("circle", r=39, stroke_width=2.5),
        element("circle", r=30, fill="none", stroke="currentColor", stroke_width=2, opacity=0.35),
    )


def _paint(grid: Grid, color: str) -> dict[str, str]:
    edge = grid.colors.get(f"{color}_edge", grid.colors["white_edge"])
    engraving = grid.colors["white"] if color == "black" else edge
    return {"fill": grid.colors[color], "stroke": edge, "color": engraving}
