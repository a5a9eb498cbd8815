"""Where each side's points lie on the 2 by 14 board."""

from __future__ import annotations

from typing import Any

from plyboard.backgammon.move import point_name
from plyboard.backgammon.sides import BAR, OFF, PLAYERS, RESERVE, Sides, make_side, waiting
from plyboard.backgammon.variants import MAX_CHECKERS, Variant
from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.base_board import BaseBoard
from plyboard.errors import CoordError, OptionError

ROWS, COLS = 2, 14
BAR_COL, TRAY_COL = 12, 13

_POINTS = (*(f"1|{col}" for col in range(11, -1, -1)), *(f"0|{col}" for col in range(12)))
_WHITE = ("1|13", *_POINTS, "1|12")
_BLACK = {"opposed": ("0|13", *_POINTS[::-1], "0|12"), "same": ("0|13", *_POINTS, "0|12")}
_NAMED = {name: point for point in range(26) for name in (str(point), point_name(point))}


def coords_of(variant: Variant, seat: int) -> tuple[str, ...]:
    """The coords of a side's tray, its points 1 to 24 and its bar. Seat 0 is White's."""
    return _BLACK[variant.direction] if seat else _WHITE


def any_coord(variant: Variant, seat: int, square: object) -> str:
    """The coord of a square given as one, or by a side's name for it: `13`, `bar` or `off`."""
    if isinstance(square, str):
        if square in _NAMED:
            return coords_of(variant, seat)[_NAMED[square]]
        if square in _WHITE or square in _BLACK["same"]:
            return square
    hint = "write a coord from '0|0' to '1|13', a point such as '13', 'bar' or 'off'"
    raise CoordError(f"{checks.brief(square)} is not on the board; {hint}")


def board_of(variant: Variant, sides: Sides) -> FrozenBoard[Item]:
    """Each stack as one item with its count. The reserve stands on the bar."""
    items = {
        coord: Item("checker", PLAYERS[seat], data=count)
        for seat, side in enumerate(sides)
        for coord, count in zip(coords_of(variant, seat), (*side[:BAR], waiting(side)), strict=True)
        if count
    }
    return FrozenBoard(ROWS, COLS, items=items)


def sides_of(variant: Variant, board: BaseBoard[Any], reserve: object) -> Sides:
    """The sides of a board such as `board_of` gives. With an empty tray, the missing are off."""
    if not isinstance(board, BaseBoard) or (board.rows, board.cols) != (ROWS, COLS):
        raise OptionError(f"backgammon needs a {ROWS}x{COLS} board, not {checks.brief(board)}")
    counts: list[dict[int, int]] = [{}, {}]
    for coord, item in board.items():
        checks.one_of("item", checks.instance(f"the item on {coord}", item, Item).name, ["checker"])
        seat = PLAYERS.index(checks.one_of("owner", item.owner, PLAYERS))
        if coord not in (coords := coords_of(variant, seat)):
            raise OptionError(f"{item.owner} cannot stand on {coord}, which is the opponent's")
        count = checks.whole_number(f"the count on {coord}", item.data, 1, MAX_CHECKERS)
        counts[seat][coords.index(coord)] = count
    if len(reserves := checks.collection("reserve", reserve)) != 2:
        raise OptionError("reserve must be two counts, White's and Black's")
    for side, count in zip(counts, reserves, strict=True):
        side.setdefault(OFF, max(variant.checkers - sum(side.values()), 0))
        side[RESERVE] = checks.whole_number("reserve", count, 0, side.setdefault(BAR, 0))
        side[BAR] -= count
    return make_side(counts[0]), make_side(counts[1])
