"""Stones as users give them: as rows of text, as a mapping of points to colours, or as a board."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from plyboard.core import Item, checks
from plyboard.core.base_board import BaseBoard
from plyboard.core.bits import lowest_first
from plyboard.core.run_length import EMPTY, read_rank, write_rank
from plyboard.errors import OptionError, ParseError
from plyboard.go.engine.layout import Layout, layout_of
from plyboard.go.engine.points import MAX_SIZE, MIN_SIZE, width_of
from plyboard.go.variants import BLACK, PLAYERS, WHITE

MAX_POSITION_TEXT = 2000
"""The most characters that the text of a position may have."""

_ONE_EMPTY_POINT = "."
# Each set-up in a record writes and reads the whole board, though it changes few of the rows.
_REMEMBERED_ROWS = 1024


def write_rows(layout: Layout, points_by_letter: Mapping[str, int]) -> str:
    """The rows from the top, with each letter on its points. A later letter hides an earlier."""
    size, letters = layout.size, tuple(points_by_letter)
    in_top_row = (1 << size) - 1
    rows = []
    for start in range(0, size * layout.width, layout.width):
        columns = tuple([(points >> start) & in_top_row for points in points_by_letter.values()])
        rows.append(_write_row(size, letters, columns))
    return "/".join(rows)


def read_rows(text: str, letters: str) -> tuple[Layout, dict[str, int]]:
    """The layout of some rows, and the points of each letter. A dot is one empty point."""
    if len(text) > MAX_POSITION_TEXT:
        raise ParseError(f"the position is over the limit of {MAX_POSITION_TEXT:,} characters")
    rows = text.split("/")
    size = len(rows)
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise ParseError(f"a board has {MIN_SIZE} to {MAX_SIZE} rows, not {size}")
    points_by_letter = dict.fromkeys(letters, 0)
    for row, row_text in enumerate(rows):
        for letter, columns in _read_row(row_text, row + 1, size, letters):
            points_by_letter[letter] |= columns << (row * width_of(size))
    return layout_of(size), points_by_letter


@lru_cache(_REMEMBERED_ROWS)
def _write_row(size: int, letters: tuple[str, ...], columns: tuple[int, ...]) -> str:
    symbols = [EMPTY] * size
    for letter, its_columns in zip(letters, columns, strict=True):
        for col in lowest_first(its_columns):
            symbols[col] = letter
    return write_rank(symbols)


@lru_cache(_REMEMBERED_ROWS)
def _read_row(text: str, number: int, size: int, letters: str) -> tuple[tuple[str, int], ...]:
    """Each letter with the set of its columns."""
    symbols, columns = read_rank(text), dict.fromkeys(letters, 0)
    for col, symbol in enumerate(symbols):
        if symbol in columns:
            columns[symbol] |= 1 << col
        elif symbol not in (EMPTY, _ONE_EMPTY_POINT):
            raise ParseError(f"row {number} has {symbol[0]!r}; a stone is b or w")
    if len(symbols) != size:
        raise ParseError(f"row {number} has {len(symbols)} points, not {size}")
    return tuple(columns.items())


def write_setup(layout: Layout, black: int, white: int) -> dict[str, str]:
    """The colour of each of these stones, by its coord."""
    return dict.fromkeys(layout.coords(black), BLACK) | dict.fromkeys(layout.coords(white), WHITE)


def read_setup(layout: Layout, setup: object, black: int = 0, white: int = 0) -> tuple[int, int]:
    """Black's and White's stones once some points are given a colour, or `None` for no stone."""
    named = 0
    for name, colour in checks.mapping("setup", setup).items():
        point = layout.point(name)
        if point.bit & named:
            raise OptionError(f"the setup names {point} twice")
        named |= point.bit
        owner = None if colour is None else checks.one_of("colour", colour, PLAYERS)
        black = black | point.bit if owner == BLACK else black & ~point.bit
        white = white | point.bit if owner == WHITE else white & ~point.bit
    return black, white


def read_board(board: BaseBoard[Any]) -> tuple[Layout, int, int]:
    """The layout of a square board of `stone` items, and Black's and White's stones."""
    checks.instance("board", board, BaseBoard)
    if board.rows != board.cols or board.holes:
        raise OptionError(f"a Go board is square and has no holes, unlike {board!r}")
    for coord, item in board.items():
        if not (isinstance(item, Item) and item.name == "stone" and item.owner in PLAYERS):
            raise OptionError(f"{coord} holds {checks.brief(item)}, not a black or white stone")
    layout = layout_of(board.rows)
    black, white = read_setup(layout, {coord: item.owner for coord, item in board.items()})
    return layout, black, white
