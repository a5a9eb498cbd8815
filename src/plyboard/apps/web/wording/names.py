"""What the players of a game call its seats, squares and pieces."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from plyboard.apps.shared.titles import title_of
from plyboard.core.coords import is_coord
from plyboard.game import Game
from plyboard.game.library import LibraryGame
from plyboard.rules import Position
from plyboard.rules.hooks import square_label
from plyboard.rules.position import names_squares

# These variants are games of their own to their players, with their own words.
_FAMILIES = {"shogi": "shogi", "minishogi": "shogi", "taikyoku": "shogi", "xiangqi": "xiangqi"}
_SEATS = {"shogi": ("sente", "gote"), "xiangqi": ("red", "black")}  # In the order of play.
_SYMBOLS_ARE_JAPANESE_NAMES = ("taikyoku",)
# A symbol with these has a kanji that Unicode lacks, so the page has another name for its piece.
_PART_OF_A_CHARACTER = range(0x2FF0, 0x3000)


def family_of(game: Game[Any]) -> str:
    """The name of the game, or of the family of variants whose words it has."""
    return _library_family(game) or game.name


def seat_names(game: Game[Any]) -> dict[str, str]:
    """The seats that the players of a game know by other names than ours."""
    names = zip(game.players, _SEATS.get(_library_family(game), ()), strict=False)
    return {seat: name for seat, name in names if seat != name}


def square_names(position: Position[Any]) -> dict[str, str]:
    """The game's own name for each square, by coord, if it has such names."""
    if not names_squares(position):
        return {}
    return {coord: square_label(position, coord) for coord in position.to_board()}


def square_text(position: Position[Any], coord: str) -> str:
    """A square's name. One that has none goes by its row and column, as in `(7, 4)`."""
    has_name = names_squares(position) and position.to_board().has_coord(coord)
    name = square_label(position, coord) if has_name else coord
    return f"({name.replace('|', ', ')})" if is_coord(name) else name


def pieces_in_hand(game: Game[Any]) -> dict[str, str]:
    """The names of the pieces that may be dropped, by the prefix of their moves, such as `P@`."""
    drops = ((move, getattr(move, "drop", None)) for move in game.legal_moves())
    return {
        f"{str(move).partition('@')[0]}@": name for move, name in drops if isinstance(name, str)
    }


def japanese_terms(game: Game[Any]) -> dict[str, str]:
    """The Japanese names of the pieces, by the page's keys, where a variant's data has them."""
    if not _library_family(game) or title_of(game) not in _SYMBOLS_ARE_JAPANESE_NAMES:
        return {}
    pieces: Mapping[str, Any] = game.position.variant.pieces
    return {
        f"term-{piece.name}": piece.symbol
        for piece in pieces.values()
        if not any(ord(character) in _PART_OF_A_CHARACTER for character in piece.symbol)
    }


def _library_family(game: Game[Any]) -> str:
    """A user's own game belongs to no family, whatever it is called."""
    return _FAMILIES.get(title_of(game), "") if isinstance(game, LibraryGame) else ""
