"""Moves as people type them: at full width, in the other case, or by row and column."""

from __future__ import annotations

import re
import unicodedata
from typing import Any

from plyboard.game import Game
from plyboard.rules.defaults import MAX_MOVE_TEXT

# With any other reason a game has understood the text, so no other reading of it is tried.
_NOT_UNDERSTOOD = ("unreadable", "illegal", "off-board")
_DASHES = str.maketrans("ー−–—", "----")
_ROW_AND_COLUMN = re.compile(r"\((\d+), ?(\d+)\)")
_SQUARE = re.compile(r"[A-Za-z]\d")
_SHORTEST_WORD = 3


def read_typed(game: Game[Any], typed: object) -> object:
    """What `play` takes for a move as a person has typed it.

    The game's own reading comes first, so a notation in which width or case matters keeps both.
    """
    if not isinstance(typed, str) or len(typed) > MAX_MOVE_TEXT:
        return "" if typed is None else typed
    if _is_understood(game, typed):
        return typed
    plain = unicodedata.normalize("NFKC", typed).translate(_DASHES).strip()
    plain = _ROW_AND_COLUMN.sub(r"\1|\2", plain)
    if plain != typed and _is_understood(game, plain):
        return plain
    return _in_the_games_case(game, plain) or typed


def _is_understood(game: Game[Any], text: str) -> bool:
    error = game.why_illegal(text)
    return error is None or error.reason not in _NOT_UNDERSTOOD


def _in_the_games_case(game: Game[Any], text: str) -> str | None:
    """The one legal move that differs from a text by its case alone, where case says nothing.

    That is so for a word, and for squares in a notation that has only one case.
    """
    texts = [game.position.format_move(move) for move in game.legal_moves()]
    with_squares = "".join(filter(_SQUARE.search, texts))
    has_one_case = with_squares.islower() or with_squares.isupper()
    is_word = text.isalpha() and len(text) >= _SHORTEST_WORD
    fitting = [each for each in texts if each.casefold() == text.casefold()]
    may_fold = is_word or (has_one_case and _SQUARE.search(text))
    return fitting[0] if may_fold and len(fitting) == 1 else None
