"""Any board as plain text."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from plyboard.core.item import Item

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard

T = TypeVar("T")

_DIGITS = "0123456789"


def board_text(
    board: BaseBoard[T],
    symbol: Callable[[T], str] | None = None,
    *,
    files: Sequence[str] | None = None,
    ranks: Sequence[str] | None = None,
    empty: Callable[[str], str] = lambda coord: ".",
) -> str:
    """The board in aligned columns, with `ranks` down the left and `files` underneath.

    The labels default to the numbers of the rows and columns. `empty` takes a coord.
    """
    symbol = symbol or default_symbols(board)
    cells = [[""] * board.cols for _ in range(board.rows)]
    for coord, row, col, item in board.squares():
        cells[row][col] = empty(coord) if item is None else printable(symbol(item))
    cells.append(list(map(str, range(board.cols)) if files is None else files))
    labels = [*(map(str, range(board.rows)) if ranks is None else ranks), ""]
    width = max(_width(cell) for line in cells for cell in line)
    margin = max(map(len, labels))
    lines = (
        " ".join([label.rjust(margin), *(" " * (width - _width(cell)) + cell for cell in line)])
        for label, line in zip(labels, cells, strict=True)
    )
    return "\n".join(line.rstrip() for line in lines).rstrip()


def default_symbols(board: BaseBoard[T]) -> Callable[[T], str]:
    """A short text for each item: the fewest first letters that tell the board's kinds apart."""
    kinds = {(item.owner or "", item.name) for _, item in board.items() if isinstance(item, Item)}
    owners = _prefixes({owner for owner, _ in kinds if owner})
    names = _prefixes({name for _, name in kinds})
    name_shows_owner = len(names) == len(kinds) and len(owners) < 2

    def symbol(item: T) -> str:
        if not isinstance(item, Item):
            return str(item)
        owner = owners.get(item.owner or "", "")
        if len(names) == 1 and owner:
            return owner
        return names[item.name] if name_shows_owner else owner + names[item.name].upper()

    return symbol


def printable(text: str) -> str:
    """The text with anything that could command a terminal or break a line made harmless."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() else " " if char.isspace() else "\ufffd" for char in text
    )


def _prefixes(words: set[str]) -> dict[str, str]:
    """Of words that differ only in a number at their end, such as player1, it is that number."""
    if len({word.rstrip(_DIGITS) for word in words}) == 1 < len(words):
        return {word: word[len(word.rstrip(_DIGITS)) :] or word[:1] for word in words}
    length = 1
    while len({word[:length] for word in words}) < len(words):
        length += 1
    return {word: word[:length] for word in words}


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)
