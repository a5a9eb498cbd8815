"""The options of a backgammon picture, and where its parts go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plyboard.backgammon.sides import PLAYERS
from plyboard.backgammon.squares import BAR_COL, COLS, ROWS, TRAY_COL
from plyboard.core import checks, parse_coord
from plyboard.drawing import Look
from plyboard.drawing.look import check_look
from plyboard.drawing.picture import seat

if TYPE_CHECKING:
    from plyboard.backgammon.position import BackgammonPosition

Box = tuple[float, float, float, float]
"""A left, a top, a width and a height."""

POINT = 100
"""The width of a point, the bar, a tray and the cube's rail."""
CHECKER = 90
LENGTH = 5 * CHECKER
"""The length of a point."""
HEADER = 120
EDGE = 52
"""The frame above and below the points, which holds their numbers."""
_WALL, _MIDDLE = 22, 130


class BackgammonLook(Look, total=False):
    """The keywords of `svg`, beside those of `Look`. `theme` may also be `auto`."""

    board: str
    """`green`, `blue`, `red`, `black` or `wood`."""
    checkers: str
    """`classic`, `red-and-white`, `gold-and-blue` or `contrast`."""
    home: str
    """The side on which the home boards lie: `right` or `left`."""
    orientation: str
    """`landscape` or `portrait`."""
    style: bool
    """Whether a style sheet is embedded, for CSS variables and the `auto` theme."""


class Layout:
    """The `width` and `height` of a picture's view box, and the `boxes` of its coords.

    The drawing is planned on a landscape board with White's home at the bottom right, `_across`
    by `_down`, and each place is then mirrored and turned as the options ask.
    """

    def __init__(self, position: BackgammonPosition, look: BackgammonLook) -> None:
        check_look(look, BackgammonLook.__annotations__.keys() - Look.__annotations__.keys())
        self._viewer = seat(look, PLAYERS) ^ checks.flag("flipped", look.get("flipped", False))
        self._is_upturned = self._viewer == 1 and position.variant.direction == "opposed"
        self._is_left = (
            checks.one_of("home", look.get("home", "right"), ("right", "left")) == "left"
        )
        shape = look.get("orientation", "landscape")
        self._is_tall = checks.one_of("orientation", shape, ("landscape", "portrait")) == "portrait"
        self._left = _WALL + (POINT + _WALL) * position.rules.cube
        self._across = self._left + 14 * POINT + 2 * _WALL
        self._down = 2 * (EDGE + LENGTH) + _MIDDLE
        self.width, depth = (self._across, self._down)[:: -1 if self._is_tall else 1]
        self.height = HEADER + depth
        self.boxes: dict[str, Box] = {
            (coord := f"{row}|{col}"): self._strip(coord, 0, self._down / 2 - EDGE)
            for row in range(ROWS)
            for col in range(COLS)
        }

    def __repr__(self) -> str:
        return f"<Layout {self.width}x{self.height}>"

    def _place(self, x: float, y: float) -> tuple[float, float]:
        """Where a place of the plan is in the picture."""
        if self._is_upturned:
            y = self._down - y
        if self._is_tall:
            x, y = y, x
        return self.width - x if self._is_left else x, HEADER + y

    def _box(self, x: float, y: float, width: float, height: float) -> Box:
        (a, b), (c, d) = self._place(x, y), self._place(x + width, y + height)
        return min(a, c), min(b, d), abs(a - c), abs(b - d)

    def _plan(self, coord: str, depth: float, aside: float = 0) -> tuple[float, float]:
        """The place on a column's axis that lies `depth` in from the frame."""
        row, col = parse_coord(coord)
        x = {BAR_COL: 6.5 * POINT, TRAY_COL: 13.5 * POINT + _WALL}.get(col)
        x = x or (col + 0.5 + (col >= 6)) * POINT
        return self._left + x + aside, self._down - EDGE - depth if row else EDGE + depth

    def _on(self, coord: str, depth: float, aside: float = 0) -> tuple[float, float]:
        return self._place(*self._plan(coord, depth, aside))

    def _strip(self, coord: str, near: float, far: float, width: float = POINT) -> Box:
        """The part of a column between two depths."""
        (x, y), (_, end) = self._plan(coord, near, -width / 2), self._plan(coord, far)
        return self._box(x, y, width, end - y)

    def _half(self, half: int) -> Box:
        """The felt of the outer boards (0) or of the home boards (1)."""
        return self._box(self._left + 7 * POINT * half, EDGE, 6 * POINT, self._down - 2 * EDGE)

    def _middle(self, half: int, aside: float = 0) -> tuple[float, float]:
        """A place on the open felt between the points."""
        return self._place(self._left + (3 + 7 * half) * POINT + aside, self._down / 2)

    def _rail(self) -> Box:
        return self._box(_WALL, EDGE, POINT, self._down - 2 * EDGE)

    def _on_rail(self, owner: int | None) -> tuple[float, float]:
        y = {0: self._down - EDGE - POINT / 2, 1: EDGE + POINT / 2, None: self._down / 2}[owner]
        return self._place(_WALL + POINT / 2, y)
