"""Where each side's points lie on the 2 by 14 board."""

from __future__ import annotations

from functools import partial
from itertools import compress
from typing import Any

from plyboard.backgammon.engine.move import Steps, point_name
from plyboard.backgammon.engine.sides import (
    BAR,
    PLAYERS,
    RESERVE,
    Side,
    Sides,
    waiting,
    with_rest_off,
)
from plyboard.backgammon.engine.state import State
from plyboard.backgammon.variants import MAX_CHECKERS, Variant
from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.base_board import BaseBoard
from plyboard.core.engine_boards import BoardMaker
from plyboard.core.tables import Table
from plyboard.errors import CoordError, OptionError

ROWS, COLS = 2, 14
TOP_ROW, BOTTOM_ROW = 0, 1
POINT_COLS = range(12)
BAR_COL, TRAY_COL = 12, 13

# White's points 1 to 12 run along the bottom from the right, and 13 to 24 back along the top.
_WHITES_POINTS = (
    *(f"{BOTTOM_ROW}|{col}" for col in reversed(POINT_COLS)),
    *(f"{TOP_ROW}|{col}" for col in POINT_COLS),
)
_WHITE = (f"{BOTTOM_ROW}|{TRAY_COL}", *_WHITES_POINTS, f"{BOTTOM_ROW}|{BAR_COL}")
_COORDS = {
    direction: (_WHITE, (f"{TOP_ROW}|{TRAY_COL}", *blacks_points, f"{TOP_ROW}|{BAR_COL}"))
    for direction, blacks_points in (("opposed", _WHITES_POINTS[::-1]), ("same", _WHITES_POINTS))
}
"""By a variant's direction, a seat and a slot, the coord."""
_ALL_COORDS = [f"{row}|{col}" for row in range(ROWS) for col in range(COLS)]
_BOARD_MAKER = BoardMaker(ROWS, COLS, dict(enumerate(_ALL_COORDS)))
_CELLS = dict(zip(_ALL_COORDS, _BOARD_MAKER.cells, strict=True))
_STACKS: list[Table[int, Item[int]]] = [
    Table(partial(Item, "checker", player, None)) for player in PLAYERS
]
"""By a seat and a height, the item of a stack."""
_SHOWN_SLOTS = range(BAR + 1)
_SLOT_BY_NAME = {name: slot for slot in _SHOWN_SLOTS for name in (str(slot), point_name(slot))}


def coords_of(variant: Variant, seat: int) -> tuple[str, ...]:
    """The coords of a side's tray, its points 1 to 24 and its bar."""
    return _COORDS[variant.direction][seat]


def step_coords(state: State, steps: Steps) -> tuple[str, ...]:
    """The origin and the target of each step of the side on roll, in turn."""
    coords = coords_of(state.match.variant, state.seat)
    return tuple([coords[slot] for step in steps for slot in (step.start, step.end)])


def from_square(state: State, square: object) -> str:
    """The coord of a square given as one, or as the side on roll names it: `13`, `bar` or `off`."""
    if isinstance(square, str):
        if square in _SLOT_BY_NAME:
            return coords_of(state.variant, state.seat)[_SLOT_BY_NAME[square]]
        if square in _CELLS:
            return square
    hint = "write a coord from '0|0' to '1|13', a point such as '13', 'bar' or 'off'"
    raise CoordError(f"{checks.brief(square)} is not on the board; {hint}")


def to_square(state: State, coord: str) -> str:
    """The name that the side on roll has for a coord. The opponent's bar and tray have none."""
    own = coords_of(state.variant, state.seat)
    return point_name(own.index(coord)) if coord in own else coord


def board_of(variant: Variant, sides: Sides) -> FrozenBoard[Item[int]]:
    """Each stack as one item with its count. The reserve stands on the bar."""
    items: dict[int, Item[int]] = {}
    for seat, side in enumerate(sides):
        coords, stacks, heights = coords_of(variant, seat), _STACKS[seat], _heights(side)
        for slot in compress(_SHOWN_SLOTS, heights):
            items[_CELLS[coords[slot]]] = stacks[heights[slot]]
    return _BOARD_MAKER.of_cells(items)


def stack_at(state: State, coord: str) -> Item[int] | None:
    """The item that `board_of` has on a coord."""
    for seat, side in enumerate(state.sides):
        coords = coords_of(state.match.variant, seat)
        if coord in coords and (height := _heights(side)[coords.index(coord)]):
            return _STACKS[seat][height]
    return None


def stacks_like(state: State, name: str | None, owner: str | None) -> list[str]:
    """The coords of a player's stacks, or of all, row by row. The only name is `checker`."""
    if name is not None:
        checks.one_of("piece", name, ["checker"])
    seats = map(PLAYERS.index, checks.one_or_all("owner", owner, PLAYERS))
    found: list[str] = []
    for seat in seats:
        found += compress(coords_of(state.variant, seat), _heights(state.sides[seat]))
    return sorted(found, key=_CELLS.__getitem__)


def _heights(side: Side) -> bytes:
    """By slot, the heights of a side's stacks as a board shows them: the reserve is on the bar."""
    return bytes((*side[:BAR], waiting(side))) if side[RESERVE] else side


def sides_of(variant: Variant, board: BaseBoard[Any], reserve: object) -> Sides:
    """The sides of a board such as `board_of` gives. With an empty tray, the missing are off."""
    if not isinstance(board, BaseBoard) or (board.rows, board.cols) != (ROWS, COLS):
        raise OptionError(f"backgammon needs a {ROWS}x{COLS} board, not {checks.brief(board)}")
    counts: list[dict[int, int]] = [{} for _ in PLAYERS]
    for coord, item in board.items():
        checks.instance(f"the item on {coord}", item, Item)
        checks.one_of("item", item.name, ["checker"])
        seat = PLAYERS.index(checks.one_of("owner", item.owner, PLAYERS))
        coords = coords_of(variant, seat)
        if coord not in coords:
            raise OptionError(f"{item.owner} cannot stand on {coord}, which is the opponent's")
        count = checks.whole_number(f"the count on {coord}", item.data, 1, MAX_CHECKERS)
        counts[seat][coords.index(coord)] = count
    reserves = checks.collection("reserve", reserve)
    if len(reserves) != len(PLAYERS):
        raise OptionError("reserve must be two counts, White's and Black's")
    white, black = (_side(variant, *each) for each in zip(counts, reserves, strict=True))
    return white, black


def _side(variant: Variant, counts: dict[int, int], reserve: object) -> Side:
    """The side with these counts, where `reserve` of the checkers on the bar were not hit."""
    on_bar = counts.get(BAR, 0)
    in_reserve = checks.whole_number("reserve", reserve, 0, on_bar)
    return with_rest_off(counts | {BAR: on_bar - in_reserve, RESERVE: in_reserve}, variant)
