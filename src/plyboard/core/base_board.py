"""Everything that `Board` and `FrozenBoard` share: making, reading, geometry and paths."""

from __future__ import annotations

import copy
import math
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar, Unpack, overload

from plyboard.core import board_json, checks
from plyboard.core.coords import DIRECTIONS, LINEAR_DIRECTIONS, Direction, Offset, to_direction
from plyboard.core.geometry import OFF_BOARD, geometry
from plyboard.core.item import Movement
from plyboard.core.paths import CanEnter, Cost, Walk
from plyboard.core.text import board_text
from plyboard.errors import CoordError

if TYPE_CHECKING:
    from plyboard.drawing import Look

T = TypeVar("T")


class Square(NamedTuple, Generic[T]):
    """One square of a board, and what stands on it."""

    coord: str
    row: int
    col: int
    item: T | None


class BaseBoard(Generic[T]):
    """A grid of squares, each empty or holding one item. Reading off the board is safe.

    The searches honour a subclass's own `is_empty` and `neighbors`.
    """

    def __init__(
        self,
        rows: int,
        cols: int,
        *,
        holes: Iterable[str] = (),
        items: Mapping[str, T | None] | None = None,
    ) -> None:
        """Make a board. A hole is a square that does not exist; `items` maps coords to items."""
        self._geometry = geometry(rows, cols, holes)
        self._items: dict[int, T] = {}
        # This has a 1 for each empty cell. The first search for a path builds it.
        self._empty: bytearray | None = None
        if items is not None:
            self._write(checks.mapping("items", items))

    @classmethod
    def from_rows(cls, rows: Iterable[str], to_item: Callable[[str, str], T | None]) -> Self:
        """Build a board from rows of text, with one character for each square.

        `to_item(character, coord)` returns the item for a square, or `None` to leave it empty. The
        board is as wide as the longest row.
        """
        lines = text_rows(rows)
        board = cls(len(lines), max(map(len, lines), default=0))
        board._write(board._parse_rows(lines, to_item))
        return board

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Build a board of `Item`s from the output of `to_json`. Bad text raises `ParseError`."""
        return board_json.load(text, cls)

    def to_json(self) -> str:
        """Return the board as JSON text. Its items must be `Item` objects."""
        return board_json.dump(self._geometry, self.items())

    @property
    def rows(self) -> int:
        """The number of rows."""
        return self._geometry.rows

    @property
    def cols(self) -> int:
        """The number of columns."""
        return self._geometry.cols

    @property
    def holes(self) -> frozenset[str]:
        """The coords that lie within the rows and columns, but are not part of the board."""
        return self._geometry.holes

    def get_item(self, coord: str) -> T | None:
        """The item on a square; `None` if it is empty or off the board."""
        return self._items.get(self._geometry.cell(coord))

    def is_empty(self, coord: str) -> bool:
        """Whether the square exists and holds nothing."""
        cell = self._geometry.cell(coord)
        return cell != OFF_BOARD and cell not in self._items

    def has_coord(self, coord: str) -> bool:
        """Whether the square exists."""
        return self._geometry.cell(coord) != OFF_BOARD

    def is_edge(self, coord: str) -> bool:
        """Whether a side of the square borders the outside or a hole."""
        return self.has_coord(coord) and len(self.neighbors(coord)) < len(LINEAR_DIRECTIONS)

    def squares(self) -> list[Square[T]]:
        """Every square as `(coord, row, col, item)`, row by row."""
        return [
            Square(coord, *self._geometry.row_col(cell), self._items.get(cell))
            for cell, coord in enumerate(self._geometry.names)
            if coord
        ]

    def items(self) -> list[tuple[str, T]]:
        """The occupied squares as `(coord, item)`, row by row."""
        names, items = self._geometry.names, self._items
        return [(names[cell], items[cell]) for cell in sorted(items)]

    def matrix(self) -> list[list[T | None]]:
        """The items as a list of rows, with `None` for empty squares and holes."""
        firsts = (self._geometry.cell_at(row, 0) for row in range(self.rows))
        return [list(map(self._items.get, range(first, first + self.cols))) for first in firsts]

    def to_rows(self, to_char: Callable[[T | None, str], str]) -> list[str]:
        """Return one string for each row.

        `to_char(item, coord)` returns the text for a square. `item` is `None` if it is empty.
        """
        checks.function("to_char", to_char)
        return [
            "".join(to_char(item, f"{row}|{col}") for col, item in enumerate(items))
            for row, items in enumerate(self.matrix())
        ]

    def find_coord(self, predicate: Callable[[T, str], object]) -> str | None:
        """Return the first occupied coord for which `predicate(item, coord)` is true, or `None`."""
        checks.function("predicate", predicate)
        return next((coord for coord, item in self.items() if predicate(item, coord)), None)

    def find_coords(self, predicate: Callable[[T, str], object] | None = None) -> list[str]:
        """Return the occupied coords, or only those for which `predicate(item, coord)` is true."""
        if predicate is not None:
            checks.function("predicate", predicate)
        return [at for at, item in self.items() if predicate is None or predicate(item, at)]

    def count_items(self, predicate: Callable[[T, str], object] | None = None) -> int:
        """Count all items, or only those for which `predicate(item, coord)` is true."""
        return len(self._items if predicate is None else self.find_coords(predicate))

    def neighbors(self, coord: str, diagonal: bool = False) -> list[str]:
        """Return the coords above, below, left and right of a square, where they exist.

        With `diagonal=True`, the diagonal neighbours follow those.
        """
        cell, names = self._geometry.cell(coord), self._geometry.names
        if cell == OFF_BOARD:
            return []
        return [names[cell + step] for step in self._offsets(diagonal) if names[cell + step]]

    def ray(self, coord: str, direction: str, steps: int | None = None) -> list[str]:
        """Return the coords in one direction from a square, nearest first.

        The ray ends at an edge, at a hole, or after `steps` squares. Items do not block it.
        """
        if steps is not None:
            checks.whole_number("steps", steps, 0, sys.maxsize)
        shape = self._geometry
        return shape.ray(shape.cell(coord), shape.offsets[to_direction(direction)], steps)

    def lines(self, coord: str, movement: Movement) -> dict[Direction, list[str]]:
        """Return the `ray` in each direction of a movement. Items do not block the rays."""
        shape, cell = self._geometry, self._geometry.cell(coord)
        ways = checks.instance("movement", movement, Movement).directions
        return {way: shape.ray(cell, shape.offsets[way], movement.steps) for way in ways}

    def targets(self, coord: str, movement: Movement) -> list[str]:
        """Return the coords of all the rays of `lines`, in one list."""
        return [square for line in self.lines(coord, movement).values() for square in line]

    def distance(self, a: str, b: str) -> Offset | None:
        """The signed rows and columns from `a` to `b`; `None` if either is off the board."""
        shape = self._geometry
        start, end = shape.cell(a), shape.cell(b)
        if start == OFF_BOARD or end == OFF_BOARD:
            return None
        (row_a, col_a), (row_b, col_b) = shape.row_col(start), shape.row_col(end)
        return Offset(row_b - row_a, col_b - col_a)

    def direction(self, a: str, b: str) -> Direction | None:
        """The direction from `a` to `b`, or `None` if they share no row, column or diagonal."""
        rows, cols = self.distance(a, b) or (0, 0)
        steps = max(abs(rows), abs(cols))
        if steps == 0:
            return None
        for way in DIRECTIONS:
            if (way.step.rows * steps, way.step.cols * steps) == (rows, cols):
                return way
        return None

    def between(self, a: str, b: str) -> list[str]:
        """Return the coords strictly between two squares on one row, column or diagonal.

        The list is empty if the squares are not in line, or if a hole lies between them.
        """
        way = self.direction(a, b)
        line = self.ray(a, way) if way else []
        return line[: line.index(b)] if b in line else []

    @overload
    def reachable(
        self,
        start: str | Iterable[str],
        *,
        steps: float | None = None,
        can_enter: CanEnter | None = None,
        diagonal: bool = False,
        cost: Callable[[str, str], int] | None = None,
    ) -> dict[str, int]: ...
    @overload
    def reachable(
        self,
        start: str | Iterable[str],
        *,
        steps: float | None = None,
        can_enter: CanEnter | None = None,
        diagonal: bool = False,
        cost: Cost,
    ) -> dict[str, float]: ...
    def reachable(
        self,
        start: str | Iterable[str],
        *,
        steps: float | None = None,
        can_enter: CanEnter | None = None,
        diagonal: bool = False,
        cost: Cost | None = None,
    ) -> dict[str, Any]:
        """Return a dict from each reachable coord to its distance from the nearest start.

        `start` is one coord or several, and the result includes them. `steps` is the greatest
        distance to go. `diagonal=True` allows diagonal steps.

        By default a step may enter only an empty square. Pass `can_enter(coord, came_from)` to
        decide that yourself.

        By default each step costs 1. Pass `cost(coord, came_from)` to return another cost, which
        must be above 0. The distances and `steps` are then total costs.
        """
        coords = [start] if isinstance(start, str) else checks.collection("start", start)
        cells = dict.fromkeys(map(self._geometry.cell, coords))
        starts = [cell for cell in cells if cell != OFF_BOARD]
        found = self._walk(steps, can_enter, diagonal, cost).distances(starts)
        names = self._geometry.names
        return {names[cell]: spent for cell, spent in found.items()}

    def find_path(
        self,
        start: str,
        goal: str,
        *,
        steps: float | None = None,
        can_enter: CanEnter | None = None,
        diagonal: bool = False,
        cost: Cost | None = None,
    ) -> list[str] | None:
        """Return the coords of a shortest path to `goal`, or `None` if there is no path.

        The path does not include `start`. The options are the same as for `reachable`.
        """
        first, last = self._geometry.cell(start), self._geometry.cell(goal)
        walk = self._walk(steps, can_enter, diagonal, cost)
        if first == OFF_BOARD or last == OFF_BOARD:
            return None
        route = walk.route(first, last)
        names = self._geometry.names
        return None if route is None else [names[cell] for cell in route]

    def regions(
        self, predicate: Callable[[T | None, str], object], *, diagonal: bool = False
    ) -> list[list[str]]:
        """Return the connected groups of squares for which `predicate(item, coord)` is true.

        Each group is a list of coords. `item` is `None` for an empty square.
        """
        checks.function("predicate", predicate)
        names = self._geometry.names
        free = bytearray(
            bool(coord and predicate(self._items.get(cell), coord))
            for cell, coord in enumerate(names)
        )
        offsets_from = self.__own_offsets(diagonal)
        walk = Walk(self._geometry, free, self._offsets(diagonal), offsets_from=offsets_from)
        # The walk clears `free` as it goes, so a cell that is still free begins a new group.
        groups = (walk.distances([cell]) for cell in range(len(free)) if free[cell])
        return [[names[cell] for cell in sorted(group)] for group in groups]

    def clone(self) -> Self:
        """Return a deep copy, of the same class as this board."""
        return copy.deepcopy(self)

    def svg(self, **look: Unpack[Look]) -> str:
        """Return a picture of the board as SVG. `plyboard.drawing.Look` lists the options."""
        from plyboard.drawing import board_svg

        return board_svg(self, look)

    def png(self, **look: Unpack[Look]) -> bytes:
        """Return the same picture as `svg`, as a PNG. It needs the `pictures` extra."""
        from plyboard.drawing import svg_to_png

        return svg_to_png(self.svg(**look))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __getitem__(self, coord: str) -> T | None:
        return self.get_item(coord)

    def __contains__(self, coord: object) -> bool:
        return self.has_coord(coord)  # type: ignore[arg-type]  # It refuses what is no coord.

    def __iter__(self) -> Iterator[str]:
        return filter(None, self._geometry.names)

    def __len__(self) -> int:
        return self.rows * self.cols - len(self.holes)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, BaseBoard):
            return NotImplemented
        return shape_of(self) == shape_of(other) and self._items == other._items

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_empty": None}

    def __str__(self) -> str:
        return board_text(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.rows}x{self.cols} with {len(self._items)} items>"

    def _offsets(self, diagonal: bool) -> list[int]:
        offsets = self._geometry.offsets
        return [offsets[way] for way in (DIRECTIONS if diagonal else LINEAR_DIRECTIONS)]

    def _walk(
        self, steps: float | None, can_enter: CanEnter | None, diagonal: bool, cost: Cost | None
    ) -> Walk:
        budget = math.inf if steps is None else checks.number("steps", steps, 0)
        if cost:
            checks.function("cost", cost)
        if can_enter is not None:
            checks.function("can_enter", can_enter)
        elif type(self).is_empty is not BaseBoard.is_empty:
            can_enter = self.__is_empty_step
        free = bytearray(self._geometry.exists if can_enter else self._empty_cells())
        offsets, offsets_from = self._offsets(diagonal), self.__own_offsets(diagonal)
        return Walk(self._geometry, free, offsets, budget, can_enter, cost, offsets_from)

    def __is_empty_step(self, coord: str, came_from: str) -> bool:
        return self.is_empty(coord)

    def __own_offsets(self, diagonal: bool) -> Callable[[int], list[int]] | None:
        """What leads from a cell to its neighbours, if a subclass has its own `neighbors`."""
        if type(self).neighbors is BaseBoard.neighbors:
            return None
        shape = self._geometry

        def offsets_from(cell: int) -> list[int]:
            coord = shape.names[cell]
            # A subclass that has no diagonals, such as a board of hexagons, may not take the word.
            around = self.neighbors(coord, diagonal) if diagonal else self.neighbors(coord)
            return [shape.cell(near) - cell for near in around]

        return offsets_from

    def _empty_cells(self) -> bytearray:
        if self._empty is None:
            empty = bytearray(self._geometry.exists)
            for cell in self._items:
                empty[cell] = 0
            self._empty = empty
        return self._empty

    def _existing(self, coord: str) -> int:
        """The cell of a square that must exist."""
        if cell := self._geometry.cell(coord):
            return cell
        where = "a hole in" if coord in self.holes else "off"
        raise CoordError(f"{coord} is {where} the {self.rows}x{self.cols} board")

    def _write(self, changes: Mapping[str, T | None], *, afresh: bool = False) -> None:
        """Apply all of the changes, or none if a coord is bad. `afresh` first clears the board."""
        cells = list(map(self._existing, changes))
        if afresh:
            self._items, self._empty = {}, None
        for cell, item in zip(cells, changes.values(), strict=True):
            if item is None:
                self._items.pop(cell, None)
            else:
                self._items[cell] = item
            if self._empty is not None:
                self._empty[cell] = item is None

    def _parse_rows(
        self, lines: list[str], to_item: Callable[[str, str], T | None]
    ) -> dict[str, T]:
        checks.function("to_item", to_item)
        items, holes = {}, self.holes
        for row, line in enumerate(lines):
            for col, char in enumerate(line):
                coord = f"{row}|{col}"
                item = None if coord in holes else to_item(char, coord)
                if item is not None:
                    items[coord] = item
        return items


def shape_of(board: BaseBoard[Any]) -> tuple[int, int, frozenset[str]]:
    """A board's rows, columns and holes."""
    return board.rows, board.cols, board.holes


def text_rows(rows: Iterable[str]) -> list[str]:
    """The rows of a list of text, or the lines of one text."""
    lines = rows.splitlines() if isinstance(rows, str) else checks.collection("rows", rows)
    return [checks.instance("a row", line, str) for line in lines]
