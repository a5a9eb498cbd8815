"""Each game has its own types of move, details and piece."""

from collections.abc import Sequence
from typing import assert_type

import plyboard
from plyboard import FrozenBoard, Item
from plyboard.backgammon import BackgammonDetails, BackgammonGame, BackgammonPosition, Play
from plyboard.checkers import CheckersDetails, CheckersGame, CheckersMove, CheckersPosition
from plyboard.chess import ChessDetails, ChessGame, ChessMove, ChessPosition
from plyboard.chess_football import (
    ChessFootballDetails,
    ChessFootballGame,
    ChessFootballMove,
    ChessFootballPosition,
)
from plyboard.fairy_chess import (
    FairyChessDetails,
    FairyChessGame,
    FairyChessMove,
    FairyChessPosition,
)
from plyboard.four_player_chess import (
    FourPlayerChessDetails,
    FourPlayerChessGame,
    FourPlayerChessPosition,
)
from plyboard.go import GoDetails, GoGame, GoMove, GoPosition
from plyboard.match3 import Match3Details, Match3Game, Match3Move, Match3Position


def chess(text: str) -> None:
    game = plyboard.new("chess")
    assert_type(game, ChessGame)
    assert_type(game.legal_moves(), Sequence[ChessMove])
    assert_type(game.best_move(), ChessMove | None)
    assert_type(game.piece_at(text), Item | None)
    assert_type(game.position.piece_at(text), Item | None)
    assert_type(game.board, FrozenBoard[Item])
    ply = game.play(text)
    assert_type(ply.move, ChessMove)
    assert_type(ply.details, ChessDetails)
    assert_type(ply.after, ChessPosition)
    assert_type(ply.after.turn, str)
    assert_type(game.history[0].move, ChessMove | None)
    assert_type(game.history[0].details, ChessDetails | None)


def checkers(text: str) -> None:
    game = plyboard.new("checkers")
    assert_type(game, CheckersGame)
    assert_type(game.legal_moves(), Sequence[CheckersMove])
    assert_type(game.best_move(), CheckersMove | None)
    assert_type(game.piece_at(text), Item | None)
    assert_type(game.position.piece_at(text), Item | None)
    assert_type(game.board, FrozenBoard[Item])
    ply = game.play(text)
    assert_type(ply.move, CheckersMove)
    assert_type(ply.details, CheckersDetails)
    assert_type(ply.after, CheckersPosition)
    assert_type(ply.after.turn, str)
    assert_type(game.history[0].move, CheckersMove | None)
    assert_type(game.history[0].details, CheckersDetails | None)


def go(text: str) -> None:
    game = plyboard.new("go")
    assert_type(game, GoGame)
    assert_type(game.legal_moves(), Sequence[GoMove])
    assert_type(game.best_move(), GoMove | None)
    assert_type(game.piece_at(text), Item | None)
    assert_type(game.position.piece_at(text), Item | None)
    assert_type(game.board, FrozenBoard[Item])
    ply = game.play(text)
    assert_type(ply.move, GoMove)
    assert_type(ply.details, GoDetails)
    assert_type(ply.after, GoPosition)
    assert_type(ply.after.turn, str)
    assert_type(game.history[0].move, GoMove | None)
    assert_type(game.history[0].details, GoDetails | None)


def backgammon(text: str) -> None:
    game = plyboard.new("backgammon")
    assert_type(game, BackgammonGame)
    assert_type(game.legal_moves(), Sequence[Play | str])
    assert_type(game.best_move(), Play | str | None)
    assert_type(game.piece_at(text), Item[int] | None)
    assert_type(game.position.piece_at(text), Item[int] | None)
    assert_type(game.board, FrozenBoard[Item[int]])
    ply = game.play(text)
    assert_type(ply.move, Play | str)
    assert_type(ply.details, BackgammonDetails)
    assert_type(ply.after, BackgammonPosition)
    assert_type(ply.after.turn, str)
    assert_type(game.history[0].move, Play | str | None)
    assert_type(game.history[0].details, BackgammonDetails | None)


def fairy_chess(text: str) -> None:
    game = plyboard.new("fairy_chess")
    assert_type(game, FairyChessGame)
    assert_type(game.legal_moves(), Sequence[FairyChessMove])
    assert_type(game.best_move(), FairyChessMove | None)
    assert_type(game.piece_at(text), Item | None)
    assert_type(game.position.piece_at(text), Item | None)
    assert_type(game.board, FrozenBoard[Item])
    ply = game.play(text)
    assert_type(ply.move, FairyChessMove)
    assert_type(ply.details, FairyChessDetails)
    assert_type(ply.after, FairyChessPosition)
    assert_type(ply.after.turn, str)
    assert_type(game.history[0].move, FairyChessMove | None)
    assert_type(game.history[0].details, FairyChessDetails | None)


def four_player_chess(text: str) -> None:
    game = plyboard.new("four_player_chess")
    assert_type(game, FourPlayerChessGame)
    assert_type(game.legal_moves(), Sequence[FairyChessMove])
    assert_type(game.best_move(), FairyChessMove | None)
    assert_type(game.piece_at(text), Item | None)
    assert_type(game.position.piece_at(text), Item | None)
    assert_type(game.board, FrozenBoard[Item])
    ply = game.play(text)
    assert_type(ply.move, FairyChessMove)
    assert_type(ply.details, FourPlayerChessDetails)
    assert_type(ply.after, FourPlayerChessPosition)
    assert_type(ply.after.turn, str)
    assert_type(game.history[0].move, FairyChessMove | None)
    assert_type(game.history[0].details, FourPlayerChessDetails | None)


def chess_football(text: str) -> None:
    game = plyboard.new("chess_football")
    assert_type(game, ChessFootballGame)
    assert_type(game.legal_moves(), Sequence[ChessFootballMove])
    assert_type(game.best_move(), ChessFootballMove | None)
    assert_type(game.piece_at(text), Item | None)
    assert_type(game.position.piece_at(text), Item | None)
    assert_type(game.board, FrozenBoard[Item])
    ply = game.play(text)
    assert_type(ply.move, ChessFootballMove)
    assert_type(ply.details, ChessFootballDetails)
    assert_type(ply.after, ChessFootballPosition)
    assert_type(ply.after.turn, str)
    assert_type(game.history[0].move, ChessFootballMove | None)
    assert_type(game.history[0].details, ChessFootballDetails | None)


def match3(text: str) -> None:
    game = plyboard.new("match3")
    assert_type(game, Match3Game)
    assert_type(game.legal_moves(), Sequence[Match3Move])
    assert_type(game.best_move(), Match3Move | None)
    assert_type(game.piece_at(text), Item)  # The board is always full.
    assert_type(game.position.piece_at(text), Item)
    assert_type(game.board, FrozenBoard[Item])
    ply = game.play(text)
    assert_type(ply.move, Match3Move)
    assert_type(ply.details, Match3Details)
    assert_type(ply.after, Match3Position)
    assert_type(game.history[0].move, Match3Move | None)
    assert_type(game.history[0].details, Match3Details | None)
