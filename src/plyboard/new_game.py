"""`new`, typed for each of the library's games. It lies above them, since it names them all."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, overload

from plyboard.game import Game, registry

if TYPE_CHECKING:
    from plyboard.backgammon import BackgammonGame
    from plyboard.checkers import CheckersGame
    from plyboard.chess import ChessGame
    from plyboard.chess_football import ChessFootballGame
    from plyboard.fairy_chess import FairyChessGame
    from plyboard.four_player_chess import FourPlayerChessGame
    from plyboard.go import GoGame
    from plyboard.match3 import Match3Game


@overload
def new(name: Literal["chess"], /, **options: Any) -> ChessGame: ...
@overload
def new(name: Literal["backgammon"], /, **options: Any) -> BackgammonGame: ...
@overload
def new(name: Literal["checkers"], /, **options: Any) -> CheckersGame: ...
@overload
def new(
    name: Literal["chess_football", "chess-football"], /, **options: Any
) -> ChessFootballGame: ...
@overload
def new(name: Literal["fairy_chess", "fairy-chess"], /, **options: Any) -> FairyChessGame: ...
@overload
def new(
    name: Literal["four_player_chess", "four-player-chess"], /, **options: Any
) -> FourPlayerChessGame: ...
@overload
def new(name: Literal["go"], /, **options: Any) -> GoGame: ...
@overload
def new(name: Literal["match3"], /, **options: Any) -> Match3Game: ...
@overload
def new(name: str, /, **options: Any) -> Game[Any]: ...
def new(name: str, /, **options: Any) -> Game[Any]:
    """Start a game.

    >>> new("chess").play("e4")
    Ply(player='white', text='e4')
    """
    return registry.new(name, **options)
