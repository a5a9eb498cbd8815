"""A picture of a backgammon position, or of a turn that is half played."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from plyboard.backgammon import turn
from plyboard.backgammon.colors import Paint
from plyboard.backgammon.diagram import terms
from plyboard.backgammon.layout import (
    CHECKER,
    EDGE,
    HEADER,
    LENGTH,
    POINT,
    BackgammonLook,
    Box,
    Layout,
)
from plyboard.backgammon.move import write_dice
from plyboard.backgammon.moves import Dice, dice_to_play
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.sides import BAR, OFF, PLAYERS, RESERVE, Side, pips
from plyboard.backgammon.squares import TRAY_COL, coords_of
from plyboard.backgammon.text import write_checkers
from plyboard.core import checks, parse_coord
from plyboard.drawing import Markup, element, label
from plyboard.drawing.markup import number
from plyboard.drawing.picture import arrow, document
from plyboard.errors import CoordError

_RADIUS = CHECKER / 2 - 1.5
_DIE = 84
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # On a 3 by 3 grid.


def draw(
    position: BackgammonPosition, look: BackgammonLook, earlier: BackgammonPosition | None = None
) -> str:
    """The SVG. Until the next roll it shows, spent, the dice that were played in `earlier`."""
    return _Picture(position, look).svg(earlier)


class _Picture:
    def __init__(self, position: BackgammonPosition, look: BackgammonLook) -> None:
        self.position, self.look = position, look
        self.layout, self.paint = Layout(position, look), Paint(look)
        clicked = self.squares("clicked")
        self.turn = turn.follow(position, clicked) if position.dice else None
        self.sides = self.turn._sides() if self.turn else position._sides
        self.picked = clicked[len(clicked) // 2 * 2 :] if self.turn else clicked
        self.tops: dict[str, tuple[int, float]] = {}
        """The owner of each stack that is drawn, and the depth of its top checker."""

    def svg(self, earlier: BackgammonPosition | None) -> str:
        layout, position = self.layout, self.position
        areas = (self.rect(box, data_coord=coord) for coord, box in layout.boxes.items())
        parts = [
            *self.ground(),
            *self.header(),
            *self.tints(),
            *self.stacks(0),
            *self.stacks(1),
            *self.marks(),
            *self.dice(earlier),
            *self.cube(),
            *map(self.arrow, checks.collection("arrows", self.look.get("arrows", ()))),
            element("g", *areas, fill="none", pointer_events="all"),
        ]
        status = position.status()
        due = f"{position.turn} to play {write_dice(position.dice)}".strip()
        said = f"Backgammon, {status if status.is_over else due}: {write_checkers(self.sides)}"
        size = layout.width, layout.height
        return document(self.paint.around(parts), *size, self.look, said, round(size[0] * 0.44))

    def squares(self, option: str) -> list[str]:
        return list(
            map(self.position.from_square, checks.collection(option, self.look.get(option, ())))
        )

    def rect(self, box: Box, **attributes: object) -> Markup:
        return element("rect", x=box[0], y=box[1], width=box[2], height=box[3], **attributes)

    def circle(self, at: tuple[float, float], radius: float, **attributes: object) -> Markup:
        return element("circle", cx=at[0], cy=at[1], r=radius, **attributes)

    def text(
        self, text: object, at: tuple[float, float], size: int, ink: str, **more: Any
    ) -> Markup:
        return label(str(text), at[0], at[1], size, **self.paint(ink), **more)

    def ground(self) -> Iterator[Markup]:
        layout, paint = self.layout, self.paint
        yield self.rect((0, 0, layout.width, layout.height), rx=24, **paint("frame"))
        for half in (0, 1):
            yield self.rect(layout._half(half), **paint("felt"))
        for seat in (0, 1):
            tray, *_, bar = coords_of(self.position.variant, seat)
            yield self.rect(layout.boxes[bar], **paint("bar"))
            yield self.rect(layout._strip(tray, 0, LENGTH + 8), rx=8, **paint("tray"))
        if self.position.rules.cube:
            yield self.rect(layout._rail(), rx=8, **paint("tray"))
        is_labelled = checks.flag("labels", self.look.get("labels", True))
        for point, coord in enumerate(coords_of(self.position.variant, layout._viewer)[1:BAR], 1):
            corners = (0, 2 - POINT / 2), (LENGTH - 10, 0), (0, POINT / 2 - 2)
            outline = " ".join(number(n) for at in corners for n in layout._on(coord, *at))
            shade = "point_a" if sum(parse_coord(coord)) % 2 else "point_b"
            yield element("polygon", points=outline, **paint(shade))
            if is_labelled:
                yield self.text(point, layout._on(coord, -EDGE / 2), 28, "number")

    def header(self) -> Iterator[Markup]:
        """Each side's score and pips, and between them the terms and the latest news."""
        position, width, middle = self.position, self.layout.width, HEADER / 2 + 6
        yield self.rect((22, 16, width - 44, HEADER - 20), rx=14, **self.paint("tray"))
        for seat, player in enumerate(PLAYERS):
            edge, inward, anchor = (width, -1, "end") if seat else (0, 1, "start")
            at, x = (edge + 80 * inward, middle), edge + 136 * inward
            score = position._match.score[seat]
            yield self.checker(seat, at, score if position.rules.points != 1 else None, 0.82)
            if position.turn == player and position.phase != "over":
                yield self.circle(at, 43, stroke_width=5, **self.paint(stroke="selected"))
            align = {"text_anchor": anchor}
            yield self.text(
                player.title(), (x, middle - 19), 32, "number", font_weight=700, **align
            )
            yield self.text(
                f"{pips(self.sides[seat])} pips", (x, middle + 20), 27, "number", **align
            )
        lines = [_capital(each) for each in (terms(position), self.news()) if each]
        for place, line in enumerate(lines):
            spot = width / 2, middle + 39 * (place - (len(lines) - 1) / 2)
            yield self.text(line, spot, 24 if place else 32, "selected" if place else "number")

    def news(self) -> str:
        position = self.position
        if position.phase == "double-offered":
            return f"{position.on_roll} doubles to {2 * position.cube}"
        if position.phase == "beaver-offered":
            return f"{position.cube_owner} beavers to {2 * position.cube}"
        if (result := position.last_result) and position.phase == "over":
            return str(result)
        return f"game {result.number}: {result}" if result and position.turns < 2 else ""

    def tints(self) -> Iterator[Markup]:
        """The points that the last play, or this turn so far, has touched, and the highlights."""
        coords = coords_of(self.position.variant, self.position._seat)
        stepped = [coords[at] for step in (self.turn.steps if self.turn else ()) for at in step[:2]]
        for color, opacity, squares in (
            ("last_move", 0.2, stepped or self.squares("last_move")),
            ("highlight", 0.5, self.squares("highlights")),
        ):
            for coord in dict.fromkeys(squares):
                box = self.layout._strip(coord, 0, LENGTH + 8, POINT - 4)
                yield self.rect(box, rx=8, opacity=opacity, **self.paint(color))

    def stacks(self, seat: int) -> Iterator[Markup]:
        side, coords = self.sides[seat], coords_of(self.position.variant, seat)
        for point in range(1, BAR):
            yield from self.stack(seat, coords[point], side[point], 5, CHECKER / 2, CHECKER)
        # The reserve waits at the end of the bar, and hit checkers near its middle.
        kept, hit = (3, 2) if side[RESERVE] and side[BAR] else (5, 5)
        is_top = not side[BAR]
        yield from self.stack(seat, coords[BAR], side[RESERVE], kept, CHECKER / 2, CHECKER, is_top)
        yield from self.stack(seat, coords[BAR], side[BAR], hit, LENGTH, -CHECKER)
        yield from self.tray(seat, coords[OFF], side)

    def stack(
        self,
        seat: int,
        coord: str,
        count: int,
        room: int,
        first: float,
        step: int,
        top: bool = True,
    ) -> Iterator[Markup]:
        """At most `room` checkers, of which the last carries the count if there are more."""
        shown = min(count, room)
        for place in range(shown):
            is_last, depth = place == shown - 1, first + place * step
            self.tops[coord] = seat, depth
            at, written = self.layout._on(coord, depth), count if is_last and count > room else None
            yield self.checker(seat, at, written, item=coord if is_last and top else None)

    def checker(
        self,
        seat: int,
        at: tuple[float, float],
        written: int | None,
        scale: float = 1,
        item: str | None = None,
    ) -> Markup:
        name, radius = PLAYERS[seat], _RADIUS * scale
        parts = [element("circle", r=radius, stroke_width=3, **self.paint(name, f"{name}_edge"))]
        groove = self.paint(stroke=f"{name}_edge")
        if written is not None:
            size = 42 if written < 100 else 100 // len(str(written))
            parts.append(self.text(written, (0, 0), size, PLAYERS[1 - seat], font_weight=700))
        elif self.paint.checkers != "contrast":
            parts.append(
                element("circle", r=0.66 * radius, stroke_width=2.5, opacity=0.5, **groove)
            )
        elif seat:  # These differ in shape as well as in colour.
            parts.append(element("path", d="M-16 -16l32 32m0 -32l-32 32", stroke_width=7, **groove))
        else:
            parts.append(element("circle", r=18, stroke_width=7, **groove))
        place = f"translate({number(at[0])} {number(at[1])})"
        return element("g", *parts, transform=place, data_item=item)

    def tray(self, seat: int, coord: str, side: Side) -> Iterator[Markup]:
        name, thick = PLAYERS[seat], LENGTH / max(self.position.variant.checkers, 15)
        colors = self.paint(name, f"{name}_edge")
        for place in range(side[OFF]):
            box = self.layout._strip(coord, 6 + place * thick, 2 + (place + 1) * thick, CHECKER - 4)
            item = coord if place == side[OFF] - 1 else None
            yield self.rect(box, rx=6, stroke_width=2, data_item=item, **colors)
        if side[OFF]:
            yield self.text(side[OFF], self.layout._on(coord, LENGTH + 34), 30, "number")

    def marks(self) -> Iterator[Markup]:
        """Rings on the picked checker and on those that can move, and a spot on each target."""
        on, paint, mover = self.layout._on, self.paint, self.position._seat
        for coord in self.picked:
            at = on(coord, self.tops.get(coord, (0, CHECKER / 2))[1])
            yield self.circle(at, _RADIUS, opacity=0.4, **paint("selected"))
            yield self.circle(at, _RADIUS + 2, stroke_width=9, **paint(stroke="selected"))
        for coord in self.squares("targets"):
            owner, depth = self.tops.get(coord, (None, CHECKER / 2))
            ring = {"stroke_width": 7, **paint(stroke="target")}
            if parse_coord(coord)[1] == TRAY_COL:
                yield self.rect(self.layout._strip(coord, 0, LENGTH + 8), rx=8, **ring)
            elif owner == mover and not self.picked:
                yield self.circle(on(coord, depth), _RADIUS + 1, **ring)
            else:
                at = on(coord, min(depth + CHECKER * (owner == mover), LENGTH - CHECKER / 2))
                yield self.circle(at, _RADIUS - 3, opacity=0.45, **paint("target"))
                yield self.circle(at, _RADIUS - 3, **ring)

    def dice(self, earlier: BackgammonPosition | None) -> Iterator[Markup]:
        """The roll, on the roller's half. A die that is played, or cannot be, is struck out."""
        rolled = self.position if self.position.dice else earlier
        if rolled is None or self.position.phase.endswith("offered"):
            return
        left = list(self.turn.dice_left if self.turn else self.position.must_dice())
        dice: Dice = dice_to_play(rolled.variant, rolled.dice)
        half = int(rolled._seat == self.layout._viewer)
        for place, die in reversed(list(enumerate(dice))):
            at = self.layout._middle(half, (place - (len(dice) - 1) / 2) * (_DIE + 22))
            yield self.die(die, at, is_spent=die not in left)
            if die in left:
                left.remove(die)

    def die(self, face: int, at: tuple[float, float], *, is_spent: bool) -> Markup:
        paint, half = self.paint, _DIE / 2
        spots = (divmod(int(spot), 3) for spot in _PIPS[face])
        parts = [
            self.rect((-half, -half, _DIE, _DIE), rx=15, stroke_width=2, **paint("die", "pip")),
            *(self.circle((23 * (x - 1), 23 * (y - 1)), 8, **paint("pip")) for y, x in spots),
        ]
        if is_spent:
            parts.append(element("path", d="M-36 -36l72 72", stroke_width=4, **paint(stroke="pip")))
        return element(
            "g",
            *parts,
            transform=f"translate({number(at[0])} {number(at[1])})",
            opacity=0.45 if is_spent else None,
            data_die=face,
            data_spent="true" if is_spent else None,
        )

    def cube(self) -> Iterator[Markup]:
        """On its rail by its owner, or on the felt while a double is to be answered."""
        position, layout = self.position, self.layout
        if not position.rules.cube:
            return
        value, (x, y) = position.cube, layout._on_rail(position._match.owner)
        if position.phase.endswith("offered"):
            value, (x, y) = 2 * value, layout._middle(int(position.turn == PLAYERS[layout._viewer]))
        face = str(value if value > 1 else 64)
        colors = self.paint("cube", "cube_ink")
        body = self.rect((x - 43, y - 43, 86, 86), rx=12, stroke_width=3, **colors)
        text = self.text(face, (x, y), min(48, 108 // len(face)), "cube_ink", font_weight=700)
        yield element(
            "g", body, text, data_cube=value, opacity=0.35 if position.is_crawford else None
        )

    def arrow(self, ends: object) -> Markup:
        coords = list(map(self.position.from_square, checks.collection("an arrow", ends)))
        if len(coords) != 2:
            raise CoordError(f"an arrow is a pair of squares, not {checks.brief(ends)}")
        start, end = (self.layout._on(c, self.tops.get(c, (0, CHECKER / 2))[1]) for c in coords)
        return arrow(start, end, self.paint.color("arrow"))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
