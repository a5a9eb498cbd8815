"""Where the parts of a picture go, in the units of its view box."""

from __future__ import annotations

from dataclasses import dataclass

from plyboard.backgammon.drawing.look import OWN_OPTIONS, BackgammonLook
from plyboard.backgammon.engine.sides import BLACK, HOME, PLAYERS, WHITE
from plyboard.backgammon.engine.squares import BAR_COL, BOTTOM_ROW, COLS, ROWS, TRAY_COL
from plyboard.backgammon.engine.state import State
from plyboard.core import checks
from plyboard.drawing.look import check_look
from plyboard.drawing.picture import ROW_AND_COL, seat

Spot = tuple[float, float]
"""An x and a y."""
Box = tuple[float, float, float, float]
"""A left, a top, a width and a height."""

COLUMN = 100
"""The width of a point, the bar, a tray and the cube's rail."""
CHECKER = 90
"""The room that a checker takes in a stack."""
STACK = 5
"""The checkers that fit on a point."""
POINT_LENGTH = STACK * CHECKER
HEADER = 120
"""The height of the band above the board, which holds the score."""
EDGE = 52
"""The frame above and below the points, which holds their numbers."""
WALL = 22
"""The frame at the sides, and beside the trays and the rail."""
OUTER_HALF, HOME_HALF = 0, 1

_OPEN_FELT = 130  # It lies between the tips of the two rows of points.
_HALF_WIDTH = HOME * COLUMN


@dataclass(frozen=True, repr=False)
class Layout:
    """The `width` and `height` of a picture's view box, and the `boxes` of its coords."""

    width: int
    height: int
    _boxes: tuple[tuple[str, Box], ...]

    @property
    def boxes(self) -> dict[str, Box]:
        """The left, top, width and height of each coord."""
        return dict(self._boxes)

    def __repr__(self) -> str:
        return f"<Layout {self.width}x{self.height}>"


class Geometry:
    """Finds the places in one picture.

    They are planned on a landscape board with White's home at the bottom right, and each is then
    mirrored and turned as the options ask. A `depth` is measured from the frame along a column.
    """

    def __init__(self, state: State, look: BackgammonLook) -> None:
        check_look(look, OWN_OPTIONS)
        named_seat = seat(look, PLAYERS)
        is_flipped = checks.flag("flipped", look.get("flipped", False))
        home = checks.one_of("home", look.get("home", "right"), ("right", "left"))
        shape = look.get("orientation", "landscape")
        checks.one_of("orientation", shape, ("landscape", "portrait"))

        self.viewer = 1 - named_seat if is_flipped else named_seat
        self._is_upturned = self.viewer == BLACK and state.variant.direction == "opposed"
        self._is_mirrored = home == "left"
        self._is_portrait = shape == "portrait"
        # The cube's rail, where there is one, lies to the left of the felt.
        self._felt_left = WALL + COLUMN + WALL if state.match.rules.cube else WALL
        self._plan_height = 2 * (EDGE + POINT_LENGTH) + _OPEN_FELT
        plan_width = self._felt_left + COLS * COLUMN + 2 * WALL
        self.width = self._plan_height if self._is_portrait else plan_width
        self.height = HEADER + (plan_width if self._is_portrait else self._plan_height)
        coords = (f"{row}|{col}" for row in range(ROWS) for col in range(COLS))
        to_middle = self._plan_height / 2 - EDGE
        self.boxes = {coord: self.strip(coord, 0, to_middle) for coord in coords}

    def layout(self) -> Layout:
        """What a user is told of the picture."""
        return Layout(self.width, self.height, tuple(self.boxes.items()))

    def on_column(self, coord: str, depth: float, aside: float = 0) -> Spot:
        """A place on the axis of a point, a bar or a tray, or so far `aside` from it."""
        return self._place(*self._planned(coord, depth, aside))

    def strip(self, coord: str, near: float, far: float, width: float = COLUMN) -> Box:
        """The part of a column between two depths."""
        left, near_y = self._planned(coord, near, aside=-width / 2)
        _, far_y = self._planned(coord, far)
        return self._box(left, near_y, width, far_y - near_y)

    def felt(self, half: int) -> Box:
        """The felt on one side of the bar."""
        return self._box(self._left_of(half), EDGE, _HALF_WIDTH, self._plan_height - 2 * EDGE)

    def on_felt(self, roller: int, aside: float = 0) -> Spot:
        """A place between the rows of points, on the half that a side throws its dice on."""
        half = HOME_HALF if roller == self.viewer else OUTER_HALF
        return self._place(self._left_of(half) + _HALF_WIDTH / 2 + aside, self._plan_height / 2)

    def rail(self) -> Box:
        """The rail that the cube lies on."""
        return self._box(WALL, EDGE, COLUMN, self._plan_height - 2 * EDGE)

    def on_rail(self, owner: int | None) -> Spot:
        """The place of the cube: at its owner's end of the rail, or else in the middle."""
        inset = EDGE + COLUMN / 2
        y = {WHITE: self._plan_height - inset, BLACK: inset, None: self._plan_height / 2}[owner]
        return self._place(WALL + COLUMN / 2, y)

    def _left_of(self, half: int) -> float:
        return self._felt_left + half * (_HALF_WIDTH + COLUMN)

    def _planned(self, coord: str, depth: float, aside: float = 0) -> Spot:
        """`on_column`, in the plan."""
        row, col = ROW_AND_COL[coord]
        left: float
        if col == BAR_COL:
            left = self._left_of(OUTER_HALF) + _HALF_WIDTH
        elif col == TRAY_COL:
            left = self._left_of(HOME_HALF) + _HALF_WIDTH + WALL
        else:
            half, place = divmod(col, HOME)
            left = self._left_of(half) + place * COLUMN
        y = self._plan_height - EDGE - depth if row == BOTTOM_ROW else EDGE + depth
        return left + COLUMN / 2 + aside, y

    def _place(self, x: float, y: float) -> Spot:
        """Where a place of the plan is in the picture."""
        if self._is_upturned:
            y = self._plan_height - y
        if self._is_portrait:
            x, y = y, x
        return self.width - x if self._is_mirrored else x, HEADER + y

    def _box(self, x: float, y: float, width: float, height: float) -> Box:
        """Where a box of the plan is in the picture."""
        (x1, y1), (x2, y2) = self._place(x, y), self._place(x + width, y + height)
        return min(x1, x2), min(y1, y2), abs(x1 - x2), abs(y1 - y2)
