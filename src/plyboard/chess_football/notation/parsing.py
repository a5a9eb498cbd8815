"""Moves as people type them."""

import re

from plyboard.chess_football.engine.move import END, MOVES, PASSES, ChessFootballMove
from plyboard.chess_football.engine.pitch import index_of
from plyboard.core import checks
from plyboard.errors import CoordError, IllegalMoveError

_LONGEST_MOVE = 100
_END_WORDS = ("END", "END TURN", "END_TURN")
_SQUARE = r"([A-Z][0-9]{1,2}|[0-9]{1,2}\|[0-9])"
_MOVE = re.compile(rf"{_SQUARE} ?([-X>]?) ?{_SQUARE}")


def read_move(text: str) -> ChessFootballMove:
    """The move that a text spells, legal or not."""
    if len(text) > _LONGEST_MOVE or not text.isascii():
        raise _unreadable(text)
    words = " ".join(text.upper().split())
    if words in _END_WORDS:
        return END
    if not (found := _MOVE.fullmatch(words)):
        raise _unreadable(text)
    origin, sign, target = found.groups()
    moves = PASSES if sign == ">" else MOVES
    try:
        return moves[index_of(origin)][index_of(target)]
    except CoordError as error:
        raise IllegalMoveError(str(error), "unreadable") from None


def _unreadable(text: str) -> IllegalMoveError:
    message = f"{checks.brief(text)} is not a move; write E6-E4, E6>C4 for a pass, or end"
    return IllegalMoveError(message, "unreadable")
