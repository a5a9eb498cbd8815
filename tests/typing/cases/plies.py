"""The ply that `play` returns is a move, and any other may be an action."""

from typing import Any, assert_type

import plyboard
from plyboard import Action, Ply
from plyboard.chess import ChessGame, ChessMove, ChessPosition


def a_played_ply(game: ChessGame) -> Ply[ChessPosition]:
    ply = game.play("e4")
    assert_type(ply.player, str)
    print(ply.details.kind, ply.move.target)
    print(ply.details.crowned)  # type error: attribute
    print(ply.move.to_square)  # type error: attribute
    return ply


def any_ply(game: ChessGame) -> None:
    for ply in game.history:
        assert_type(ply.player, str | None)
        assert_type(ply.action, Action | None)
        print(ply.move.target)  # type error: maybe-none
        print(ply.details.kind)  # type error: maybe-none
        if ply.move:
            assert_type(ply.move, ChessMove)
    print(game.resign().move.target)  # type error: maybe-none
    if undone := game.undo():
        print(undone.details.kind)  # type error: maybe-none


def a_piece(game: ChessGame) -> None:
    print(game.piece_at("e4").name)  # type error: maybe-none
    if piece := game.piece_at("e4"):
        print(piece.color)  # type error: attribute


def a_game_that_is_not_known(save: str) -> None:
    game = plyboard.load(save)
    assert_type(game.play("e4").move, Any)
    print(game.play("e4").details.kind, game.piece_at("e4").name)
