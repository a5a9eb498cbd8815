"""A position as an array of rows, columns and planes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from plyboard.apps.learning.leaves import leaves
from plyboard.core import Item
from plyboard.rules import Position
from plyboard.rules.hooks import HOOKS, Bitboards

_MOST_WORDS = 20  # A text with more values than this, such as a FEN, is no category.
_MOST_FEATURES = 256
_VALUE_BYTES = np.dtype(np.float32).itemsize

Values: TypeAlias = "memoryview[float]"
"""An observation as one flat run of numbers: square by square, and in each plane by plane.

Writing one value to a memoryview costs a fraction of what NumPy's indexing does.
"""


class Planes:
    """The meaning of each plane, learned from sample positions, since a game declares none.

    There is a plane for each kind of item, each owner counted from the observer on, each number in
    an item's `data`, the squares clicked so far, the observer's seat, and each number, word or
    square in the position's `state()`.
    """

    def __init__(self, samples: Sequence[Position[Any]], kinds: Sequence[str] | None) -> None:
        board = samples[0].to_board()
        self.players = samples[0].players
        self.squares = {coord: row * board.cols + col for coord, row, col, _ in board.squares()}
        """The number of each square, counted row by row with the holes."""
        items = [item for sample in samples for _, item in sample.to_board().items()]
        items += _rare_items(samples[0])
        item_data = (
            item.data for item in items if isinstance(item, Item) and item.data is not None
        )
        self.names = (
            *(f"kind={kind}" for kind in kinds or sorted({_kind(item) for item in items})),
            "kind=other",
            *(f"owner={seat}" for seat in range(len(self.players))),
            "clicked",
            "seat",
            *self._plane_names("data", item_data),
            *self._plane_names("state", map(_features, samples)),
        )
        self.rows, self.cols = board.rows, board.cols
        self.shape = self.rows, self.cols, len(self.names)
        self._index = index = {name: plane for plane, name in enumerate(self.names)}
        self._kind_planes = {
            name.removeprefix("kind="): plane
            for name, plane in index.items()
            if name.startswith("kind=")
        }
        self._owner_planes = [
            {
                owner: index[f"owner={(number - seat) % len(self.players)}"]
                for number, owner in enumerate(self.players)
            }
            for seat in range(len(self.players))
        ]
        """By the observer's seat, the plane of each owner."""
        self._starts = {coord: number * len(self.names) for coord, number in self.squares.items()}
        """Where the values of each square start in a flat array."""

    def encode(self, position: Position[Any], player: str) -> NDArray[np.float32]:
        """The position as a player sees it, with nothing clicked."""
        seat, hooks = self.players.index(player), HOOKS[type(position)]
        values = self._encode_state(hooks.features(position), seat)
        array = np.ndarray(self.shape, np.float32, values.cast("B"))
        if board := hooks.bitboards(position):
            self._write_bitboards(array, board, seat)
        else:
            self._write_items(values, position.to_board().items(), seat)
        return array

    def with_clicks(
        self, encoded: NDArray[np.float32], clicked: Sequence[str]
    ) -> NDArray[np.float32]:
        """A copy of an encoded position, in which the clicked squares are numbered from 1."""
        observation = encoded.copy()
        for order, coord in enumerate(clicked, 1):
            observation.flat[self._starts[coord] + self._index["clicked"]] = order
        return observation

    def _encode_state(self, features: Mapping[str, Any], seat: int) -> Values:
        """The values of an empty board: the same on each square, apart from the state's marks."""
        index, squares = self._index, self.squares
        one_square = bytearray(_VALUE_BYTES * len(self.names))
        shared = memoryview(one_square).cast("f")
        shared[index["seat"]] = seat
        marks = []
        for path, leaf in leaves("state", features, squares):
            if not isinstance(leaf, str):
                if path in index:
                    shared[index[path]] = leaf
            elif (word := f"{path}={leaf}") in index:
                shared[index[word]] = 1.0
            elif leaf in squares and path in index:
                marks.append(self._starts[leaf] + index[path])
        values = memoryview(one_square * (self.rows * self.cols)).cast("f")
        for mark in marks:
            values[mark] = 1.0
        return values

    def _write_items(self, values: Values, items: Iterable[tuple[str, object]], seat: int) -> None:
        """Put each item's kind, owner and data on its square."""
        starts, kinds, owners = self._starts, self._kind_planes, self._owner_planes[seat]
        other = kinds["other"]
        for coord, item in items:
            start = starts[coord]
            if not isinstance(item, Item):
                values[start + kinds.get(str(item), other)] = 1.0
                continue
            values[start + kinds.get(f"{item.name}", other)] = 1.0
            if item.owner in owners:
                values[start + owners[item.owner]] = 1.0
            if item.data is not None:
                self._write_data(values, start, item.data)

    def _write_data(self, values: Values, start: int, data: object) -> None:
        """Put each number of an item's data on its square, and 1 for each word."""
        index = self._index
        if type(data) is int and "data" in index:  # This is the usual data: a stack's height.
            values[start + index["data"]] = data
            return
        for path, leaf in leaves("data", data, self.squares):
            name, value = (f"{path}={leaf}", 1.0) if isinstance(leaf, str) else (path, leaf)
            if name in index:
                values[start + index[name]] = value

    def _write_bitboards(self, array: NDArray[np.float32], board: Bitboards, seat: int) -> None:
        """Fill the planes of the kinds and the owners, which are the first ones, all at once."""
        kinds, owners = self._kind_planes, self._owner_planes[seat]
        plane_count, plane_bits = self._index["clicked"], self.rows * board.width
        # One number holds the bitboards of all these planes, one after the other.
        bits = 0
        for name, squares in board.by_name.items():
            bits |= squares << (kinds.get(name, kinds["other"]) * plane_bits)
        for owner, squares in board.by_owner.items():
            bits |= squares << (owners[owner] * plane_bits)
        packed = bits.to_bytes(plane_count * plane_bits // 8 + 1, "little")
        flags = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little")
        # The strides read those flags as rows, columns and planes, and skip any padding.
        shape, strides = (self.rows, self.cols, plane_count), (board.width, 1, plane_bits)
        array[:, :, :plane_count] = np.ndarray(shape, np.uint8, flags, strides=strides)

    def _plane_names(self, root: str, values: Iterable[object]) -> list[str]:
        """The planes for some values: `path` for a number or a square, `path=word` for a word."""
        words: defaultdict[str, set[str]] = defaultdict(set)
        paths = set()
        for value in values:
            for path, leaf in leaves(root, value, self.squares):
                if isinstance(leaf, str) and not self._is_square(root, leaf):
                    words[path].add(f"{path}={leaf}")
                else:
                    paths.add(path)
        categories = (word for each in words.values() if len(each) <= _MOST_WORDS for word in each)
        return [*sorted(paths), *sorted(categories)][:_MOST_FEATURES]

    def _is_square(self, root: str, text: str) -> bool:
        """Only the state can mark squares, since an item's data is written to its own square."""
        return root == "state" and text in self.squares


def _features(position: Position[Any]) -> Mapping[str, Any]:
    """What a learner sees beside the board."""
    hooks = HOOKS[type(position)]
    return hooks.features(position)


def _rare_items(position: Position[Any]) -> Iterable[object]:
    """Items that may come onto the board, though the samples might not show them."""
    hooks = HOOKS[type(position)]
    return hooks.rare_items(position)


def _kind(item: object) -> str:
    return item.name if isinstance(item, Item) else str(item)
