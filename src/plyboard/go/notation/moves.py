"""Moves as text: vertices, coords and words, and SGF's spelling."""

from __future__ import annotations

import re

from plyboard.core.checks import brief
from plyboard.errors import CoordError, IllegalMoveError
from plyboard.go.engine.layout import Layout
from plyboard.go.engine.move import PASS, STONES, WORDS, GoMove
from plyboard.go.engine.points import is_point
from plyboard.go.engine.state import State
from plyboard.go.variants import BLACK, WHITE

_SGF_MOVE = re.compile(r"(?P<colour>[BW])\[(?P<point>[a-zA-Z]{2}|)\]")
_SGF_COLOURS = {"B": BLACK, "W": WHITE}
# Older files write a pass as `tt`, which names no point on a board up to this size.
_LARGEST_WITHOUT_TT = 19


def read_move(state: State, text: str) -> GoMove:
    """The move, legal or not, of a vertex, a coord, a word, or SGF's `B[pd]`."""
    text = text.strip()
    try:
        if is_point(text):
            return state.layout.point(text)
        if _SGF_MOVE.fullmatch(text):
            player, move = read_sgf_move(state.layout, text)
            if player != state.turn:
                raise IllegalMoveError(f"it is the turn of {state.turn}", "out-of-turn")
            return move
    except CoordError as error:
        raise IllegalMoveError(str(error), "off-board") from None
    if word := WORDS.get(text.lower()):
        return word
    message = f"cannot read {brief(text)} as a move; write one like 'D4', '3|3' or 'pass'"
    raise IllegalMoveError(message, "unreadable")


def read_sgf_move(layout: Layout, text: object) -> tuple[str, GoMove]:
    """The player and the move of a text such as `B[pd]`."""
    found = _SGF_MOVE.fullmatch(text) if isinstance(text, str) else None
    if not found:
        raise CoordError(f"{brief(text)} is not a move; SGF writes one like B[pd]")
    player, letters = _SGF_COLOURS[found["colour"]], found["point"]
    if not letters or (letters == "tt" and layout.size <= _LARGEST_WITHOUT_TT):
        return player, PASS
    row, col = read_sgf_point(layout, letters)
    return player, STONES[layout.size, row, col]


def read_sgf_point(layout: Layout, letters: str) -> tuple[int, int]:
    """The row and the column of a point that SGF names by two letters, the column first."""
    size = layout.size
    if len(letters) == 2:
        col, row = (ord(letter) - ord("a") for letter in letters)
        if 0 <= row < size and 0 <= col < size:
            return row, col
    raise CoordError(f"{brief(letters)} is not a point of the {size}x{size} board")


def sgf_point(move: GoMove) -> str:
    """SGF's two letters for a stone, or nothing for a pass."""
    if move.place is None:
        return ""
    _size, row, col = move.place
    return chr(ord("a") + col) + chr(ord("a") + row)


def sgf_colour(player: str) -> str:
    """SGF's letter for a player."""
    return "B" if player == BLACK else "W"
