"""A picture of a board whose game has no drawing of its own."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle
from typing import Any

from plyboard.core import Item
from plyboard.core.base_board import BaseBoard
from plyboard.core.text import default_symbols
from plyboard.drawing.look import Look
from plyboard.drawing.markup import element, label
from plyboard.drawing.picture import Grid
from plyboard.drawing.pieces import disc

_SIDES = ("blue", "red", "green", "yellow", "white", "black")
_PALE_SIDES = ("white", "yellow")
_MOST_LETTERS = 6
_MOST_KINDS_DESCRIBED = 24


def board_svg(board: BaseBoard[Any], look: Look, *, players: Iterable[str] = ()) -> str:
    """Draw any board as SVG. An item with an owner is a disc, and any other item is a tile.

    Each item shows a symbol, and a disc has its owner's colour. List the owners in `players` to
    keep their colours the same, whichever of them are on the board.
    """
    owners = {item.owner for _, item in board.items() if isinstance(item, Item)}
    colors = side_colors([*players, *sorted(filter(None, owners))])
    grid = Grid(board, look)
    grid.squares(lambda row, col: "light", ruled=True)
    grid.label([str(col) for col in range(board.cols)], [str(row) for row in range(board.rows)])
    symbol = default_symbols(board)
    for coord, item in board.items():
        text = symbol(item)[:_MOST_LETTERS]
        if isinstance(item, Item) and item.owner:
            color = colors[item.owner]
            body = disc(grid, color)
            ink = "black" if color in _PALE_SIDES else "white"
        else:
            fill = grid.colors["dark"]
            body = element("rect", x=-42, y=-42, width=84, height=84, rx=12, fill=fill)
            ink = "black"
        letters = label(text, 0, 0, _font_size(text), grid.colors[ink], font_weight=600)
        grid.place(coord, body, letters)
    return grid.svg(describe_board(board))


def describe_board(board: BaseBoard[Any], title: str = "Board") -> str:
    """Describe a board for a screen reader: its size, and the number of items of each kind."""
    kinds = Counter(_kind(item) for _, item in board.items())
    counts = (
        ", ".join(f"{count} {kind}" for kind, count in kinds.most_common(_MOST_KINDS_DESCRIBED))
        or "empty"
    )
    return f"{title}, {board.rows} by {board.cols}: {counts}"


def _kind(item: object) -> str:
    if not isinstance(item, Item):
        return str(item)
    return item.name if item.owner is None else f"{item.owner} {item.name}"


def _font_size(text: str) -> float:
    """A size at which the text fits on a piece: 46 for one letter, down to 15 for six."""
    return 110 / (max(len(text), 1) + 1.4)


def side_colors(owners: list[str]) -> dict[str, str]:
    """An owner named after a colour has it, and the others take the spare ones in turn."""
    named = {owner: owner.lower() for owner in owners if owner.lower() in _SIDES}
    spare = cycle([color for color in _SIDES if color not in named.values()] or _SIDES)
    return {owner: named.get(owner) or next(spare) for owner in dict.fromkeys(owners)}
