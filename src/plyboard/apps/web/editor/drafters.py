"""Which games can be set up, and the drafter of each."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from plyboard.apps.web.editor.board_drafter import BoardDrafter
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game import Game, GameEntry
from plyboard.game.drafts import Drafter
from plyboard.game.entry import resolve
from plyboard.game.options import create, option_names, options_json
from plyboard.rules.library import LibraryPosition

# They go by the class of the position, so that a user's subclass of one of our games has one too.
_DRAFTERS = {
    "BackgammonPosition": "plyboard.backgammon.formats.drafting:BackgammonDrafter",
    "CheckersPosition": "plyboard.checkers.formats.drafting:CheckersDrafter",
    "ChessFootballPosition": "plyboard.chess_football.formats.drafting:ChessFootballDrafter",
    "ChessPosition": "plyboard.chess.formats.drafting:ChessDrafter",
    "FairyChessPosition": "plyboard.fairy_chess.formats.drafting:FairyChessDrafter",
    "FourPlayerChessPosition": "plyboard.four_player_chess.formats.drafting:FourPlayerChessDrafter",
    "GoPosition": "plyboard.go.formats.drafting:GoDrafter",
    "Match3Position": "plyboard.match3.formats.drafting:Match3Drafter",
}


def reads_text(game: Game[Any]) -> bool:
    """Whether a game can start from the text of a position."""
    return "start" in option_names(type(game)) and hasattr(game.position, "to_text")


def can_set_up(game: Game[Any]) -> bool:
    """Whether the editor serves a game: it has a `start`, `to_text` and `from_board`."""
    return reads_text(game) and hasattr(game.position, "from_board")


def drafter_of(game: Game[Any]) -> Drafter[Any]:
    """The drafter of a game that `reads_text`."""
    if not reads_text(game):
        raise OptionError(f"{game.name} cannot start from a position's text")
    if not isinstance(game.position, LibraryPosition):
        return BoardDrafter(game)
    drafter: Drafter[Any] = resolve(_DRAFTERS[type(game.position).__name__])(game)
    return drafter


def new_drafter(cls: type[Game[Any]], options: Mapping[str, Any]) -> Drafter[Any]:
    """The drafter of a new game, in which no dice have been rolled."""
    no_rolls = {"chance": "manual"} if "chance" in option_names(cls) else {}
    with as_our_error():
        return drafter_of(create(cls, {**options, **no_rolls}))


def known_drafter(entry: GameEntry, options: Mapping[str, Any]) -> Drafter[Any]:
    """`new_drafter` for options that come again and again. A start by luck is not drawn anew."""
    return _remembered(entry, options_json(options))


@lru_cache(maxsize=128)
def _remembered(entry: GameEntry, options: str) -> Drafter[Any]:
    return new_drafter(entry.cls, json.loads(options))


@contextmanager
def as_our_error() -> Iterator[None]:
    """A user's game may refuse a position with any exception."""
    try:
        yield
    except PlyboardError:
        raise
    except Exception as error:
        raise ParseError(str(error) or type(error).__name__) from error
