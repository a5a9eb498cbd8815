"""A position as an array of rows, columns and planes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from plyboard.core import Item
from plyboard.core.json_text import to_plain
from plyboard.rules import Position
from plyboard.rules.hooks import HOOKS

_MOST_WORDS = 20  # A text with more values than this, such as a FEN, is no category.
_MOST_FEATURES = 256


class Planes:
    """The meaning of each plane, learned from sample positions, since a game declares none.

    There is a plane for each kind of item, each owner counted from the observer on, each number in
    an item's `data`, the squares clicked so far, the observer's seat, and each number, word or
    square in the position's `state()`.
    """

    def __init__(self, samples: Sequence[Position[Any]], kinds: Sequence[str] | None) -> None:
        board = samples[0].to_board()
        self.players = samples[0].players
        self.places = {coord: (row, col) for coord, row, col, _ in board.squares()}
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
        self.index = {name: plane for plane, name in enumerate(self.names)}
        self.rows, self.cols = board.rows, board.cols
        self.shape = self.rows, self.cols, len(self.names)

    def encode(self, position: Position[Any], player: str) -> NDArray[np.float32]:
        """The position as a player sees it, with nothing clicked."""
        index, seat = self.index, self.players.index(player)
        owner_planes = {
            owner: index[f"owner={(number - seat) % len(self.players)}"]
            for number, owner in enumerate(self.players)
        }
        array = np.zeros(self.shape, np.float32)
        array[:, :, index["seat"]] = seat
        for coord, item in position.to_board().items():
            row, col = self.places[coord]
            array[row, col, index.get(f"kind={_kind(item)}", index["kind=other"])] = 1
            if isinstance(item, Item):
                if item.owner in owner_planes:
                    array[row, col, owner_planes[item.owner]] = 1
                if item.data is not None:
                    this_square = array[row : row + 1, col : col + 1]
                    self._write(this_square, "data", item.data)
        self._write(array, "state", _features(position))
        return array

    def _plane_names(self, root: str, values: Iterable[object]) -> list[str]:
        """The planes for some values: `path` for a number or a square, `path=word` for a word."""
        words: defaultdict[str, set[str]] = defaultdict(set)
        paths = set()
        for value in values:
            for path, leaf in self._leaves(root, to_plain(value)):
                if isinstance(leaf, str) and not self._is_square(root, leaf):
                    words[path].add(f"{path}={leaf}")
                else:
                    paths.add(path)
        categories = (word for each in words.values() if len(each) <= _MOST_WORDS for word in each)
        return [*sorted(paths), *sorted(categories)][:_MOST_FEATURES]

    def _write(self, array: NDArray[np.float32], root: str, value: object) -> None:
        """Fill the plane of each number with it and of each word with 1, and mark each square."""
        for path, leaf in self._leaves(root, to_plain(value)):
            if not isinstance(leaf, str):
                if path in self.index:
                    array[:, :, self.index[path]] = leaf
            elif (plane := self.index.get(f"{path}={leaf}")) is not None:
                array[:, :, plane] = 1
            elif self._is_square(root, leaf) and path in self.index:
                row, col = self.places[leaf]
                array[row, col, self.index[path]] = 1

    def _is_square(self, root: str, text: str) -> bool:
        """Only the state can mark squares, since an item's data is written to its own square."""
        return root == "state" and text in self.places

    def _leaves(self, path: str, value: object) -> Iterator[tuple[str, Any]]:
        """Each number and text within JSON data, with its path, such as `state.dice.0`."""
        if isinstance(value, Mapping):
            for key, each in value.items():
                yield from self._leaves(f"{path}.{key}", each)
        elif isinstance(value, list):
            if not value:  # An empty list needs a plane too, as it may hold squares later.
                yield path, 0
            for place, each in enumerate(value):  # A list of squares shares one plane.
                is_square = isinstance(each, str) and each in self.places
                yield from self._leaves(path if is_square else f"{path}.{place}", each)
        elif value is not None:
            yield path, value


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
