"""PDN's FEN, such as `W:W31,32,K46:B1,2`: who moves, then the pieces of each colour."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from plyboard.checkers.squares import Layout, squares_of
from plyboard.checkers.variants import PLAYERS
from plyboard.core import Item, checks
from plyboard.core.checks import brief
from plyboard.errors import CoordError, OptionError, ParseError

if TYPE_CHECKING:
    from plyboard.checkers.position import CheckersPosition
    from plyboard.core.base_board import BaseBoard

MAX_FEN_LENGTH = 2000
"""The most characters that a FEN may have."""

_COLORS = {"w": "white", "b": "black"}
_ENTRY = re.compile(r"(k?)(?:([a-l][0-9]+)|([0-9]+)(?:-k?([0-9]+))?)")
_COUNTER = re.compile(r"[hf][0-9]+")


def parse(text: str, layout: Layout) -> tuple[str, dict[str, int], int]:
    """Who moves, the bits of each player, and those of the kings."""
    if len(checks.instance("a FEN", text, str)) > MAX_FEN_LENGTH:
        raise ParseError(f"a FEN is over the limit of {MAX_FEN_LENGTH:,} characters")
    try:
        return _parse(text, layout)
    except (CoordError, ParseError) as error:
        raise ParseError(f"the FEN {brief(text)}: {error}") from None


def _parse(text: str, layout: Layout) -> tuple[str, dict[str, int], int]:
    tidy = re.sub(r"\s*([-:,])\s*", r"\1", " ".join(text.lower().split())).strip('\ufeff". ')
    mover, *fields = tidy.split(":")
    turn = layout.variant.players[0] if mover == "?" else _COLORS.get(mover)
    if turn is None:
        raise ParseError("it must start with W: or B:, for the side to move")
    lists = [field for field in fields if field and not _COUNTER.fullmatch(field)]
    if sorted(field[0] for field in lists) != ["b", "w"]:
        raise ParseError("it needs one list of squares after :W and one after :B")
    pieces, kings = dict.fromkeys(PLAYERS, 0), 0
    for field in lists:
        for entry in filter(None, field[1:].strip().split(",")):
            is_king, squares = _entry(entry, layout)
            for at in squares:
                if (pieces["white"] | pieces["black"]) >> at & 1:
                    raise ParseError(f"it has two pieces on {layout.names[at]}")
                pieces[_COLORS[field[0]]] |= 1 << at
                kings |= is_king << at
    return turn, pieces, kings


def _entry(entry: str, layout: Layout) -> tuple[bool, list[int]]:
    if entry[0] == "k" and entry in layout.spellings and not layout.variant.numbered:
        # A 12x12 board has a file k, which is no king.
        return False, [layout.spellings[entry]]
    if not (match := _ENTRY.fullmatch(entry)):
        raise ParseError(f"{brief(entry)} is not a square, a king's square or a range")
    king, name, first, last = match.groups()
    high = layout.find(name or first)
    low = layout.find(last) if last else high
    if low > high:
        raise ParseError(f"the range {entry} runs backwards")
    return bool(king), [at for at in range(low, high + 1) if at in layout.places]


def write(position: CheckersPosition) -> str:
    """The FEN, with White first and the squares in ascending order."""
    layout, fields = position._side.layout, [position.turn[0].upper()]
    for player in PLAYERS:
        squares = list(squares_of(position._pieces(player)))
        if not layout.variant.numbered:
            squares.sort(key=lambda at: (-layout.places[at][1], at))
        entries = ["K" * (position._kings >> at & 1) + layout.names[at] for at in squares]
        fields.append(player[0].upper() + ",".join(entries))
    return ":".join(fields)


def of_board(board: BaseBoard[Any], layout: Layout) -> tuple[dict[str, int], int]:
    """The bits of each player, and those of the kings, on a board of items."""
    pieces, kings = dict.fromkeys(PLAYERS, 0), 0
    for coord, item in board.items():
        if not (isinstance(item, Item) and item.name in ("man", "king") and item.owner in PLAYERS):
            raise OptionError(f"{coord} holds {brief(item)}, not a white or black man or king")
        bit = 1 << layout.find(coord)
        pieces[str(item.owner)] |= bit
        kings |= bit * (item.name == "king")
    return pieces, kings
