"""Any board as plain text."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from plyboard.core import checks
from plyboard.core.item import Item

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard

T = TypeVar("T")

_DIGITS = "0123456789"
_REPLACEMENT_CHARACTER = "\ufffd"
_DOUBLE_WIDTHS = ("W", "F")  # These are Unicode's classes of wide and fullwidth characters.


def board_text(
    board: BaseBoard[T],
    symbol: Callable[[T], str] | None = None,
    *,
    files: Sequence[str] | None = None,
    ranks: Sequence[str] | None = None,
    empty: Callable[[str], str] = lambda coord: ".",
) -> str:
    """Return the board as text in aligned columns.

    `symbol(item)` returns the text for an item, and `empty(coord)` the text for an empty square.
    `ranks` are the labels on the left, and `files` those underneath. They default to the numbers of
    the rows and columns.
    """
    symbol = checks.function("symbol", symbol or default_symbols(board))
    checks.function("empty", empty)
    cells = [[""] * board.cols for _ in range(board.rows)]
    for coord, row, col, item in board.squares():
        cells[row][col] = empty(coord) if item is None else printable(symbol(item))
    if files is None:
        files = [str(col) for col in range(board.cols)]
    if ranks is None:
        ranks = [str(row) for row in range(board.rows)]
    cells.append(list(files))
    labels = [*ranks, ""]
    width = max(_width(cell) for line in cells for cell in line)
    margin = max(map(_width, labels))
    lines = []
    for label, line in zip(labels, cells, strict=True):
        padded = [" " * (width - _width(cell)) + cell for cell in line]
        lines.append(" ".join([" " * (margin - _width(label)) + label, *padded]).rstrip())
    return "\n".join(lines).rstrip()


def default_symbols(board: BaseBoard[T]) -> Callable[[T], str]:
    """A short text for each item: the fewest first letters that tell the board's kinds apart."""
    kinds = {(item.owner or "", item.name) for _, item in board.items() if isinstance(item, Item)}
    owners = _abbreviations({owner for owner, _ in kinds if owner})
    names = _abbreviations({name for _, name in kinds})
    name_is_enough = len(names) == len(kinds) and len(owners) < 2

    def symbol(item: T) -> str:
        if not isinstance(item, Item):
            return str(item)
        owner = owners.get(item.owner or "", "")
        if len(names) == 1 and owner:
            return owner
        return names[item.name] if name_is_enough else owner + names[item.name].upper()

    return symbol


def printable(text: str) -> str:
    """The text with anything that could command a terminal or break a line made harmless."""
    if text.isprintable():
        return text
    return "".join(map(_printable_character, text))


def _printable_character(char: str) -> str:
    if char.isprintable():
        return char
    return " " if char.isspace() else _REPLACEMENT_CHARACTER


def _abbreviations(words: set[str]) -> dict[str, str]:
    """The shortest beginning of each word that tells the words apart.

    Words that differ only in a number at their end, such as player1 and player2, get that number.
    """
    stems = {word.rstrip(_DIGITS) for word in words}
    if len(words) > 1 and len(stems) == 1:
        (stem,) = stems
        return {word: word.removeprefix(stem) or word[:1] for word in words}
    length = 1
    while len({word[:length] for word in words}) < len(words):
        length += 1
    return {word: word[:length] for word in words}


def _width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    return sum(2 if unicodedata.east_asian_width(char) in _DOUBLE_WIDTHS else 1 for char in text)
