"""`Board` and `FrozenBoard`, which relate as `set` and `frozenset` do."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Mapping
from typing import Self, TypeVar

from plyboard.core import checks
from plyboard.core.base_board import BaseBoard, shape_of, text_rows
from plyboard.core.item import Item
from plyboard.errors import CoordError, OptionError

T = TypeVar("T")


class Board(BaseBoard[T]):
    """A mutable grid of squares. Each square is empty or holds one item, which may be any value.

    `holes` lists the coords to leave out of the grid, and `items` maps coords to their first items.
    Writing to a square that does not exist raises `CoordError`. Reading one is safe.

    >>> board = Board(2, 3, items={"0|1": Item("wall")})
    >>> board.find_path("0|0", "0|2")
    ['1|0', '1|1', '1|2', '0|2']
    """

    def set_item(self, coord: str, item: T | None) -> None:
        """Put an item on a square, replacing any that is there. `None` empties the square."""
        self._existing(coord)  # This also refuses a coord that could not be a key of the dict.
        self._write({coord: item})

    def remove_item(self, coord: str) -> T | None:
        """Empty a square and return what was on it."""
        item = self.get_item(coord)
        self._write({coord: None})
        return item

    def move_item(self, origin: str, target: str) -> T | None:
        """Move an item, and return the item that it replaced on `target`, or `None`.

        Raises `CoordError` if `origin` is empty.
        """
        item = self._items.get(self._existing(origin))
        replaced = self.get_item(target)
        if item is None:
            raise CoordError(f"there is nothing on {origin} to move")
        self._write({origin: None, target: item})
        return None if origin == target else replaced

    def switch_items(self, a: str, b: str) -> None:
        """Exchange the contents of two squares."""
        on_a, on_b = self.get_item(a), self.get_item(b)
        self._write({a: on_b, b: on_a})

    def clear(self) -> None:
        """Empty every square."""
        self._write({}, afresh=True)

    def load_matrix(self, matrix: Iterable[Iterable[T | None]]) -> None:
        """Replace all items with those in a list of rows. Any square not covered is emptied."""
        items = {
            f"{row}|{col}": item
            for row, line in enumerate(checks.collection("the matrix", matrix))
            for col, item in enumerate(checks.collection("a row of the matrix", line))
            if item is not None
        }
        self._write(items, afresh=True)

    def load_rows(self, rows: Iterable[str], to_item: Callable[[str, str], T | None]) -> None:
        """Replace all items with those in rows of text, which are read as in `from_rows`.

        Any square that the rows do not cover is emptied.
        """
        self._write(self._parse_rows(text_rows(rows), to_item), afresh=True)

    def freeze(self) -> FrozenBoard[T]:
        """An immutable copy."""
        return FrozenBoard(self.rows, self.cols, holes=self.holes, items=_copied_items(self))

    def snapshot(self) -> FrozenBoard[T]:
        """Return an immutable copy of the board, to pass to `restore` later."""
        return self.freeze()

    def restore(self, snapshot: FrozenBoard[T]) -> None:
        """Put back the items of a snapshot. The same snapshot can be restored again.

        Raises `OptionError` if the snapshot is of a board with another shape.
        """
        checks.instance("the snapshot", snapshot, FrozenBoard)
        if shape_of(snapshot) != shape_of(self):
            raise OptionError(f"the snapshot {snapshot!r} has another shape than {self!r}")
        self._write(_copied_items(snapshot), afresh=True)

    def __setitem__(self, coord: str, item: T | None) -> None:
        self.set_item(coord, item)

    def __delitem__(self, coord: str) -> None:
        self.remove_item(coord)

    def __copy__(self) -> Self:
        return self.clone()


class FrozenBoard(BaseBoard[T]):
    """An immutable, hashable board.

    >>> FrozenBoard(1, 2).with_items({"0|1": "x"}).items()
    [('0|1', 'x')]
    """

    def with_items(self, changes: Mapping[str, T | None]) -> Self:
        """Return a copy with new items on some coords. An item of `None` empties its square."""
        # The copy is made without `__init__`, which would check every item's coord again.
        board = object.__new__(type(self))
        board.__dict__.update(self.__dict__, _items=self._items.copy(), _empty=None)
        board._write(checks.mapping("the changes", changes))
        return board

    def thaw(self) -> Board[T]:
        """A mutable copy."""
        return Board(self.rows, self.cols, holes=self.holes, items=_copied_items(self))

    def __hash__(self) -> int:
        return hash((self.rows, self.cols, frozenset(self._items.items())))


def _copied_items(board: BaseBoard[T]) -> dict[str, T]:
    """The items by coord, copied deeply unless they cannot change."""
    return {
        coord: item if _is_immutable(item) else copy.deepcopy(item) for coord, item in board.items()
    }


def _is_immutable(item: object) -> bool:
    return type(item) is Item and item.data is None
