"""A picture of a backgammon state, or of a turn that is half played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plyboard.backgammon.drawing import shapes
from plyboard.backgammon.drawing.colors import Paint
from plyboard.backgammon.drawing.geometry import (
    CHECKER,
    COLUMN,
    EDGE,
    HOME_HALF,
    OUTER_HALF,
    POINT_LENGTH,
    STACK,
    Box,
    Geometry,
    Spot,
)
from plyboard.backgammon.drawing.header import header
from plyboard.backgammon.drawing.look import BackgammonLook
from plyboard.backgammon.drawing.shapes import DIE, RADIUS, circle, rect, text
from plyboard.backgammon.engine import half_turn
from plyboard.backgammon.engine.dice import dice_to_play, write_dice
from plyboard.backgammon.engine.plays import sides_after
from plyboard.backgammon.engine.sides import (
    BAR,
    BLACK,
    OFF,
    PLAYERS,
    RESERVE,
    WHITE,
    write_checkers,
)
from plyboard.backgammon.engine.squares import TRAY_COL, coords_of, from_square, step_coords
from plyboard.backgammon.engine.state import OFFER_PHASES, State, white_first
from plyboard.core import checks, parse_coord
from plyboard.core.markings import Arrow, Mark
from plyboard.drawing import Markup, element
from plyboard.drawing.annotations import arrows_of, highlights_of, marks_of
from plyboard.drawing.arrows import arrow
from plyboard.drawing.marks import ink, sign
from plyboard.drawing.markup import number
from plyboard.drawing.picture import document

_PIXELS_PER_UNIT = 0.44
_GAP = 2  # This much is left free on each side of a point, a tint and a checker in a tray.
_TINT_WIDTH = COLUMN - 2 * _GAP
_TIP_DEPTH = POINT_LENGTH - 10
_STRIP_LENGTH = POINT_LENGTH + 8  # A tray and a tint reach a little past the last checker.
_TRAY_COUNT_DEPTH = POINT_LENGTH + 34
_TRAY_ROOM = 15  # More checkers than these are drawn thinner.
_SHARED_BAR_ROOM = (3, 2)  # The reserve and the checkers that were hit get this much each.
_DIE_SPACING = DIE + 22


class _Top(NamedTuple):
    """The top checker of a stack."""

    owner: int | None
    depth: float


_NO_STACK = _Top(None, CHECKER / 2)


def draw(state: State, look: BackgammonLook, earlier: State | None = None) -> str:
    """The SVG. Until the next roll it shows, spent, the dice that were played in `earlier`."""
    return _Picture(state, look).svg(earlier)


class _Picture:
    """One picture, with a method for each of its layers."""

    def __init__(self, state: State, look: BackgammonLook) -> None:
        self.state, self.look = state, look
        self.geometry, self.paint = Geometry(state, look), Paint(look)
        clicked = self.squares("clicked")
        made = half_turn.clicked_steps(state, clicked) if state.dice else None
        self.made = made or ()
        """The steps that the clicks have made so far."""
        self.picked = clicked[2 * len(self.made) :]
        """The clicks that are no part of those steps."""
        self.sides = white_first(state.seat, sides_after(state, self.made))
        self.tops: dict[str, _Top] = {}
        """The top of each stack that has been drawn, by its coord."""

    def svg(self, earlier: State | None) -> str:
        width, height, boxes = self.geometry.width, self.geometry.height, self.geometry.boxes
        click_areas = (rect(box, data_coord=coord) for coord, box in boxes.items())
        parts = [
            *self.board(),
            *self.points(),
            *header(self.state, self.sides, width, self.paint),
            *self.tints(),
            *self.checkers(WHITE),
            *self.checkers(BLACK),
            *self.marks(),
            *self.dice(earlier),
            *self.cube(),
            *map(self.sign, marks_of(self.look)),
            *map(self.arrow, arrows_of(self.look)),
            *self.best_play(),
            element("g", *click_areas, fill="none", pointer_events="all"),
        ]
        styled, pixels = self.paint.with_style_sheet(parts), round(width * _PIXELS_PER_UNIT)
        return document(styled, width, height, self.look, self.description(), pixels)

    def description(self) -> str:
        status = self.state.match.status
        due = f"{self.state.turn} to play {write_dice(self.state.dice)}".strip()
        return f"Backgammon, {status if status.is_over else due}: {write_checkers(self.sides)}"

    def squares(self, option: str) -> list[str]:
        """The coords of the squares that an option names."""
        squares = checks.collection(option, self.look.get(option, ()))
        return [from_square(self.state, square) for square in squares]

    def board(self) -> Iterator[Markup]:
        """The frame, the felt, the bar, the trays and the cube's rail."""
        geometry, paint = self.geometry, self.paint
        yield rect((0, 0, geometry.width, geometry.height), rx=24, **paint("frame"))
        for half in (OUTER_HALF, HOME_HALF):
            yield rect(geometry.felt(half), **paint("felt"))
        for seat in (WHITE, BLACK):
            coords = coords_of(self.state.variant, seat)
            yield rect(geometry.boxes[coords[BAR]], **paint("bar"))
            yield rect(self.strip(coords[OFF]), rx=8, **paint("tray"))
        if self.state.match.rules.cube:
            yield rect(geometry.rail(), rx=8, **paint("tray"))

    def points(self) -> Iterator[Markup]:
        """The triangles, numbered as the viewer counts them."""
        on_column, half_base = self.geometry.on_column, COLUMN / 2 - _GAP
        is_labelled = checks.flag("labels", self.look.get("labels", True))
        coords = coords_of(self.state.variant, self.geometry.viewer)
        for point in range(1, BAR):
            coord = coords[point]
            corners = (
                on_column(coord, 0, aside=-half_base),
                on_column(coord, _TIP_DEPTH),
                on_column(coord, 0, aside=half_base),
            )
            outline = " ".join(f"{number(x)} {number(y)}" for x, y in corners)
            row, col = parse_coord(coord)
            shade = "point_a" if (row + col) % 2 else "point_b"
            yield element("polygon", points=outline, **self.paint(shade))
            if is_labelled:
                yield text(self.paint, point, on_column(coord, -EDGE / 2), size=28, color="number")

    def tints(self) -> Iterator[Markup]:
        """The points that the last play, or this turn so far, has touched, and the highlights."""
        touched = step_coords(self.state, self.made) or self.squares("last_move")
        for coord in dict.fromkeys(touched):
            yield rect(self.strip(coord, _TINT_WIDTH), rx=8, opacity=0.2, **self.paint("last_move"))
        colors = {from_square(self.state, at): color for at, color in highlights_of(self.look)}
        usual = self.paint.color("highlight")
        for coord, color in colors.items():
            # A colour of its own gets no class, or the style sheet would paint over it.
            fill = {"fill": ink(color, usual)} if color else self.paint("highlight")
            yield rect(self.strip(coord, _TINT_WIDTH), rx=8, opacity=0.5, **fill)

    def checkers(self, seat: int) -> Iterator[Markup]:
        """A side's checkers on its points, its bar and its tray."""
        side, coords = self.sides[seat], coords_of(self.state.variant, seat)
        from_frame = [CHECKER / 2 + place * CHECKER for place in range(STACK)]
        from_middle = [POINT_LENGTH - place * CHECKER for place in range(STACK)]
        for point in range(1, BAR):
            yield from self.stack(seat, coords[point], side[point], from_frame)
        # The reserve waits at the end of the bar, and hit checkers near its middle.
        reserve, hit, bar = side[RESERVE], side[BAR], coords[BAR]
        reserve_room, hit_room = _SHARED_BAR_ROOM if reserve and hit else (STACK, STACK)
        yield from self.stack(seat, bar, reserve, from_frame[:reserve_room], is_item=not hit)
        yield from self.stack(seat, bar, hit, from_middle[:hit_room])
        yield from self.tray(seat, coords[OFF], side[OFF])

    def stack(
        self, seat: int, coord: str, count: int, depths: Sequence[float], *, is_item: bool = True
    ) -> Iterator[Markup]:
        """Checkers at some depths. If there are more, the top one carries their count.

        With `is_item`, the top one is marked as the coord's item, which a page lets people drag.
        """
        if not count:
            return
        *below, top = depths[:count]
        self.tops[coord] = _Top(seat, top)
        for depth in below:
            yield shapes.checker(self.paint, seat, self.geometry.on_column(coord, depth), None)
        written = count if count > len(depths) else None
        item = coord if is_item else None
        yield shapes.checker(self.paint, seat, self.top_of(coord), written, item=item)

    def tray(self, seat: int, coord: str, count: int) -> Iterator[Markup]:
        """The checkers that are off, seen edge on, and their count."""
        player, geometry = PLAYERS[seat], self.geometry
        colors = self.paint(player, f"{player}_edge")
        thickness = POINT_LENGTH / max(self.state.variant.checkers, _TRAY_ROOM)
        for place in range(count):
            near, far = 3 * _GAP + place * thickness, _GAP + (place + 1) * thickness
            box = geometry.strip(coord, near, far, CHECKER - 2 * _GAP)
            item = coord if place == count - 1 else None
            yield rect(box, rx=6, stroke_width=2, data_item=item, **colors)
        if count:
            beyond = geometry.on_column(coord, _TRAY_COUNT_DEPTH)
            yield text(self.paint, count, beyond, size=30, color="number")

    def marks(self) -> Iterator[Markup]:
        """Rings on the picked checker and on those that can move, and a spot on each target."""
        paint = self.paint
        for coord in self.picked:
            yield circle(self.top_of(coord), RADIUS, opacity=0.4, **paint("selected"))
            yield circle(self.top_of(coord), RADIUS + 2, stroke_width=9, **paint(stroke="selected"))
        for coord in self.squares("targets"):
            top = self.tops.get(coord, _NO_STACK)
            is_own = top.owner == self.state.seat
            ring = {"stroke_width": 7, **paint(stroke="target")}
            _, col = parse_coord(coord)
            if col == TRAY_COL:
                yield rect(self.strip(coord), rx=8, **ring)
            elif is_own and not self.picked:
                yield circle(self.top_of(coord), RADIUS + 1, **ring)
            else:
                depth = top.depth + CHECKER if is_own else top.depth
                landing = self.geometry.on_column(coord, min(depth, POINT_LENGTH - CHECKER / 2))
                yield circle(landing, RADIUS - 3, opacity=0.45, **paint("target"))
                yield circle(landing, RADIUS - 3, **ring)

    def dice(self, earlier: State | None) -> Iterator[Markup]:
        """The roll, on the roller's half. A die that is played, or cannot be, is faint."""
        rolled = self.state if self.state.dice else earlier
        if rolled is None or self.state.phase in OFFER_PHASES:
            return
        dice = dice_to_play(rolled.variant, rolled.dice)
        left = list(half_turn.dice_left(self.state, self.made))
        middle = (len(dice) - 1) / 2
        # The dice that are left are matched from the last, so equal ones are spent from the first.
        for place, die in reversed(list(enumerate(dice))):
            centre = self.geometry.on_felt(rolled.seat, aside=(place - middle) * _DIE_SPACING)
            yield shapes.die(self.paint, die, centre, is_spent=die not in left)
            if die in left:
                left.remove(die)

    def cube(self) -> Iterator[Markup]:
        """On its rail by its owner, or on the felt while a double is to be answered."""
        state, match = self.state, self.state.match
        if not match.rules.cube:
            return
        if state.phase in OFFER_PHASES:
            value, centre = 2 * match.cube, self.geometry.on_felt(PLAYERS.index(state.turn))
        else:
            value, centre = match.cube, self.geometry.on_rail(match.owner)
        yield shapes.cube(self.paint, value, centre, is_faint=match.is_crawford)

    def arrow(self, given: Arrow) -> Markup:
        origin, target, color = given
        start, end = (self.top_of(from_square(self.state, each)) for each in (origin, target))
        return arrow(start, end, ink(color, self.paint.color("arrow")))

    def sign(self, mark: Mark) -> Markup:
        centre = self.top_of(from_square(self.state, mark.square))
        return sign(mark, centre, self.paint.color("arrow"))

    def best_play(self) -> Iterator[Markup]:
        """The steps of the first of the `candidates`. Those of several plays would run together."""
        for route in checks.collection("candidates", self.look.get("candidates", ()))[:1]:
            squares = checks.collection("a candidate", route)
            yield from map(self.arrow, map(Arrow, squares[::2], squares[1::2]))

    def top_of(self, coord: str) -> Spot:
        """The centre of a stack's top checker, or of the first place on an empty point."""
        return self.geometry.on_column(coord, self.tops.get(coord, _NO_STACK).depth)

    def strip(self, coord: str, width: float = COLUMN) -> Box:
        """A column as far as checkers can fill it."""
        return self.geometry.strip(coord, 0, _STRIP_LENGTH, width)
