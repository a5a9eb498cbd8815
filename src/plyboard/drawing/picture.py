"""The outer SVG element, and a grid of squares or crossings to draw a game on."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from plyboard.core import checks, parse_coord
from plyboard.core.base_board import BaseBoard
from plyboard.core.tables import Cache, Table
from plyboard.drawing.annotations import arrows_of, candidates_of, highlights_of, marks_of
from plyboard.drawing.arrows import arrow, candidate_marks
from plyboard.drawing.look import Look, check_look, palette
from plyboard.drawing.marks import ink, sign
from plyboard.drawing.markup import FONT, Markup, element, label, number, translate
from plyboard.drawing.ruling import Box, all_lines, edge_lines
from plyboard.drawing.window import Window
from plyboard.errors import CoordError

CELL = 100
"""The side of one square, in the picture's own units."""

_HALF = CELL // 2
_MOST_PIXELS = 20_000
_LABELLED_BORDER = 44
_PLAIN_BORDER = 12

ROW_AND_COL = Table(parse_coord, limit=4096)
"""`parse_coord`, remembered, for coords that are known to be text."""

_MOST_SQUARES_REMEMBERED = 1600
_LAYERS: Cache[Hashable, Markup] = Cache(limit=64)
_edge_label = lru_cache(maxsize=1024, typed=True)(label)


def document(
    parts: Iterable[str], width: float, height: float, look: Look, description: str, pixels: int
) -> str:
    """A whole SVG. `description` and the width in `pixels` are defaults, which `look` overrules."""
    size = checks.whole_number("size", look.get("size", pixels), 1, _MOST_PIXELS)
    said = checks.instance("description", look.get("description", description), str)
    picture = element(
        "svg",
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(width)} {number(height)}",
        width=size,
        height=size * height / width,
        font_family=FONT,
        role="img",
        aria_label=said,
    )
    return str(picture)


class Grid:
    """A picture of a board, which you build in layers.

    - Draw the background with `squares` or `lines`, and append any other markup to `ground`.
    - Add the pieces with `place`, and append to `overlay` whatever goes on top of them.
    - Call `svg`, which adds all that `look` asks for, such as highlights and arrows.

    `turns` rotates the board by clockwise quarter turns. `margin` is extra room at the top, right,
    bottom and left. `extra_options` names the keywords of your own that `look` may contain.
    `to_coord` converts a square's name to its coord.

    For the browser, each square gets a `data-coord` attribute, and each piece a `data-item`
    attribute.
    """

    _unpromised = (
        "across",
        "border",
        "crop",
        "down",
        "edges",
        "labelled",
        "look",
        "shows",
        "turns",
    )

    def __init__(
        self,
        board: BaseBoard[Any],
        look: Look,
        *,
        turns: int = 0,
        margin: tuple[float, float, float, float] = (0, 0, 0, 0),
        themes: Mapping[str, Mapping[str, str]] | None = None,
        extra_options: Iterable[str] = (),
        to_coord: Callable[[str], str] = lambda coord: coord,
    ) -> None:
        """`turns` are clockwise quarter turns. `margin` is room at the top, right, bottom, left."""
        check_look(look, extra_options)
        self.board = board
        self.look = look
        self.colors = palette(look, themes)
        if checks.flag("flipped", look.get("flipped", False)):
            turns += 2
        self.turns = turns % 4
        self._is_sideways = self.turns % 2 == 1
        self.labelled = checks.flag("labels", look.get("labels", True))
        self.border = _LABELLED_BORDER if self.labelled else _PLAIN_BORDER
        self.down = board.cols if self._is_sideways else board.rows
        self.across = board.rows if self._is_sideways else board.cols
        margin_top, margin_right, margin_bottom, margin_left = margin
        self.left = margin_left + self.border
        self.top = margin_top + self.border
        self.width = self.left + self.across * CELL + self.border + margin_right
        self.height = self.top + self.down * CELL + self.border + margin_bottom
        self.ground: list[Markup] = []
        self.overlay: list[Markup] = []
        self._pieces: list[Markup] = []
        self._shapes: dict[str, Markup] = {}
        self._to_coord = checks.function("to_coord", to_coord)
        self._window = Window(range(board.rows), range(board.cols))
        self._is_cropped = False

    def crop(self, window: Window) -> None:
        """Show only a part of a board of crossings. This comes before any drawing.

        The grid leaves out the pieces and annotations that lie outside. Whoever adds to `ground`
        or `overlay` asks `shows`.
        """
        down, across = map(len, reversed(window) if self._is_sideways else window)
        self.width -= (self.across - across) * CELL
        self.height -= (self.down - down) * CELL
        self.down, self.across = down, across
        self._is_cropped = window != self._window
        self._window = window

    def shows(self, square: str) -> bool:
        """Whether a square of the board is in the picture."""
        return not self._is_cropped or self._window.holds(*self._row_and_col(square))

    def point(self, row: float, col: float) -> tuple[float, float]:
        """Return the x and y of a square's centre. Fractions lie between squares."""
        shown_rows, shown_cols = self._window
        row, col = row - shown_rows.start, col - shown_cols.start
        rows, cols = len(shown_rows), len(shown_cols)
        for _ in range(self.turns):
            row, col = col, rows - 1 - row
            rows, cols = cols, rows
        return self.left + (col + 0.5) * CELL, self.top + (row + 0.5) * CELL

    def center(self, square: str) -> tuple[float, float]:
        """Return the x and y of the centre of a square, which is given by name or coord."""
        return self.point(*self._row_and_col(square))

    def tile(self, square: str, **attributes: object) -> Markup:
        """A rectangle that covers a square."""
        x, y = self.center(square)
        return element("rect", x=x - _HALF, y=y - _HALF, width=CELL, height=CELL, **attributes)

    def squares(self, shade: Callable[[int, int], str], *, ruled: bool = False) -> None:
        """Fill each square with the colour that `shade(row, col)` names.

        With `ruled=True`, grid lines separate the squares.
        """
        checks.function("shade", shade)
        by_shade: dict[str, list[str]] = {}
        for coord in self.board:
            by_shade.setdefault(shade(*ROW_AND_COL[coord]), []).append(coord)
        rule = self.colors["line"] if ruled else None
        for name, coords in by_shade.items():
            self.ground.append(self._layer(Grid._fill, tuple(coords), self.colors[name], rule))

    def lines(self) -> None:
        """Draw lines through the centres of the squares, for pieces that stand on the crossings."""
        self.ground.append(all_lines(*self._ruled_boxes(), CELL, self.colors["line"]))

    def edges(self) -> None:
        """Draw the outermost `lines` more heavily, but not those where the picture is cropped."""
        self.ground.append(edge_lines(*self._ruled_boxes(), self.colors["line"]))

    def label(self, files: Sequence[str], ranks: Sequence[str]) -> None:
        """Write the name of each column and row along the bottom and left edges."""
        if not self.labelled:
            return
        left, bottom = self.left - self.border / 2, self.top + self.down * CELL + self.border / 2
        cols = [(text, self.point(0, col)) for col, text in enumerate(files)]
        rows = [(text, self.point(row, 0)) for row, text in enumerate(ranks)]
        if self._is_cropped:
            cols = [cols[col] for col in self._window.cols]
            rows = [rows[row] for row in self._window.rows]
        below, beside = (rows, cols) if self._is_sideways else (cols, rows)
        # A larger board is shown at a smaller scale, so its labels are drawn larger.
        size = min(22 + max(self.across, self.down) / 2, 32)
        fill = self.colors["label"]
        self.ground += [_edge_label(text, x, bottom, size, fill) for text, (x, _) in below]
        self.ground += [_edge_label(text, left, y, size, fill) for text, (_, y) in beside]

    def shape(self, name: str, markup: Markup, **attributes: object) -> Markup:
        """Define a shape once, and return a `<use>` element that refers to it.

        All pictures on a web page share these names, so a name must always stand for the same
        markup. Set the colours in the `attributes` of each use, not in the shape.
        """
        if name not in self._shapes:
            self._shapes[name] = element("g", markup, id=f"plyboard-{name}")
        return element("use", href=f"#plyboard-{name}", **attributes)

    def place(self, coord: str, *parts: Markup) -> None:
        """Put a piece on a square. Draw its `parts` around (0, 0), within half a `CELL` of it."""
        if self.shows(coord):
            at = translate(*self.center(coord))
            self._pieces.append(element("g", *parts, transform=at, data_item=coord))

    def svg(self, description: str, *, round_marks: bool = False) -> str:
        """Return the finished SVG. `description` is the default text for a screen reader.

        Pass `round_marks=True` for round highlights, which suit pieces that stand on crossings.
        """
        frame = element(
            "rect", width=self.width, height=self.height, rx=16, fill=self.colors["frame"]
        )
        tints = [
            self._tint(at, color, round_marks) for at, color in self._tinted() if self.shows(at)
        ]
        parts = [
            element("defs", *self._shapes.values()),
            frame,
            *self.ground,
            *tints,
            *self._pieces,
            *self.overlay,
            *map(self._target, filter(self.shows, self._listed("targets"))),
            *self._annotations(),
            self._layer(Grid._click_areas),
        ]
        pixels = _default_pixels(self.width)
        return document(parts, self.width, self.height, self.look, description, pixels)

    def _row_and_col(self, square: str) -> tuple[int, int]:
        coord = self._to_coord(square)
        if not self.board.has_coord(coord):
            raise CoordError(f"{square} is not on the board")
        return ROW_AND_COL[coord]

    def _layer(self, draw: Callable[..., Markup], *arguments: Hashable) -> Markup:
        """`draw(self, *arguments)`, remembered for all pictures whose squares lie as these do.

        A subclass may put its squares anywhere, so its layers are always drawn anew.
        """
        if type(self) is not Grid or len(self.board) > _MOST_SQUARES_REMEMBERED:
            return draw(self, *arguments)
        squares = self.board.rows, self.board.cols, tuple(self.board), self._window
        key = squares, self.turns, self.left, self.top, draw, arguments
        return _LAYERS.get(key) or _LAYERS.keep(key, draw(self, *arguments))

    def _fill(self, coords: Iterable[str], color: str, rule: str | None) -> Markup:
        outlines = (
            f"M{number(x - _HALF)} {number(y - _HALF)}h{CELL}v{CELL}h-{CELL}z"
            for x, y in map(self.center, coords)
        )
        pen = {"stroke": rule, "stroke_width": 2} if rule else {}
        return element("path", d="".join(outlines), fill=color, **pen)

    def _ruled_boxes(self) -> tuple[Box, Box]:
        """The boxes of all the board's crossings, and of those in the picture."""
        corners = Grid.point(self, 0, 0), Grid.point(self, self.board.rows - 1, self.board.cols - 1)
        xs, ys = zip(*corners, strict=True)
        right, bottom = self.left + (self.across - 0.5) * CELL, self.top + (self.down - 0.5) * CELL
        shown = Box(self.left + _HALF, self.top + _HALF, right, bottom)
        return Box(min(xs), min(ys), max(xs), max(ys)), shown

    def _click_areas(self) -> Markup:
        areas = (self.tile(coord, data_coord=coord) for coord in self.board if self.shows(coord))
        return element("g", *areas, fill="none", pointer_events="all")

    def _listed(self, option: str) -> list[Any]:
        return checks.collection(option, self.look.get(option, ()))

    def _tinted(self) -> Iterator[tuple[str, str]]:
        """The squares that are tinted under the pieces, with their colours, from bottom to top."""
        for square in self._listed("last_move"):
            yield square, self.colors["last_move"]
        for square, color in highlights_of(self.look):
            yield square, ink(color, self.colors["highlight"])
        for square in self._listed("clicked"):
            yield square, self.colors["selected"]

    def _tint(self, square: str, color: str, is_round: bool) -> Markup:
        if not is_round:
            return self.tile(square, fill=color, opacity=0.55)
        x, y = self.center(square)
        return element("circle", cx=x, cy=y, r=56, fill=color, opacity=0.7)

    def _target(self, square: str) -> Markup:
        x, y = self.center(square)
        color = self.colors["selected"]
        if self.board.is_empty(self._to_coord(square)):
            return element("circle", cx=x, cy=y, r=15, fill=color, opacity=0.75)
        ring = {"fill": "none", "stroke": color, "stroke_width": 8}
        return element("circle", cx=x, cy=y, r=45, opacity=0.8, **ring)

    def _annotations(self) -> Iterator[Markup]:
        """The marks, arrows and candidates that lie wholly in the picture."""
        usual = self.colors["arrow"]
        for mark in marks_of(self.look):
            if self.shows(mark.square):
                yield sign(mark, self.center(mark.square), usual)
        for origin, target, color in arrows_of(self.look):
            if ends := self._route([origin, target]):
                yield arrow(ends[0], ends[1], ink(color, usual))
        yield from candidate_marks(list(map(self._route, candidates_of(self.look))), usual)

    def _route(self, squares: Sequence[str]) -> list[tuple[float, float]]:
        """The centres of some squares, or none if one of them is out of the picture."""
        centres = list(map(self.center, squares))
        return centres if all(map(self.shows, squares)) else []


def _default_pixels(width: float) -> int:
    """How wide a picture is shown: at 50 pixels a square, and between 240 and 640 in all.

    A large board may be wider, so that it keeps 28 pixels a square, up to 2,000 in all.
    """
    wanted = max(width * 0.5, 240)
    allowed = min(max(640, width * 0.28), 2000)
    return round(min(wanted, allowed))


def checkered(row: int, col: int) -> str:
    """Return `light` or `dark` for a square, for `Grid.squares`. The top left square is light."""
    return "dark" if (row + col) % 2 else "light"


def seat(look: Look, players: Sequence[str]) -> int:
    """The number of the player whom the `view` option names; by default 0."""
    return players.index(checks.one_of("view", look.get("view", players[0]), players))
