"""Pictures as SVG. For twenty rounds, each draws positions that no earlier round has drawn."""

import random
from itertools import cycle, islice

from plyboard.chess import ChessGame
from plyboard.go import GoGame
from workloads import Run, workload

GO_PLIES = 200
GO_GAMES, GO_GAMES_A_ROUND = 200, 10
CHESS_PLIES = 30
CHESS_GAMES, CHESS_GAMES_A_ROUND = 500, 25


@workload("go-picture", None)
def go_picture() -> Run:
    """`game.svg()` of random 19x19 games after 200 stones."""
    games = cycle([_go_game(seed) for seed in range(GO_GAMES)])

    def ours(_: int) -> int:
        return len([game.svg() for game in islice(games, GO_GAMES_A_ROUND)])

    return ours


@workload("chess-picture", "python-chess")
def chess_picture() -> tuple[Run, Run]:
    """Random games after 30 plies. Both sides draw the labels, the last move and a check."""
    import chess.svg

    def peer_board(game: ChessGame) -> chess.Board:
        board = chess.Board()
        for ply in game.history:
            board.push_uci(str(ply.move))
        return board

    def peer_picture(board: chess.Board) -> str:
        checked = board.king(board.turn) if board.is_check() else None
        return chess.svg.board(board, lastmove=board.peek(), check=checked)

    played = [_chess_game(seed) for seed in range(CHESS_GAMES)]
    games, boards = cycle(played), cycle([peer_board(game) for game in played])

    def ours(_: int) -> int:
        return len([game.svg() for game in islice(games, CHESS_GAMES_A_ROUND)])

    def theirs(_: int) -> int:
        return len([peer_picture(board) for board in islice(boards, CHESS_GAMES_A_ROUND)])

    return ours, theirs


def _go_game(seed: int) -> GoGame:
    game, choose = GoGame(), random.Random(seed).choice
    for _ in range(GO_PLIES):
        game.play(choose(game.legal_moves()[:-1]))  # The last move of the list is the pass.
    return game


def _chess_game(seed: int) -> ChessGame:
    game, choose = ChessGame(), random.Random(seed).choice
    for _ in range(CHESS_PLIES):
        if not game.status().is_over:
            game.play(choose(game.legal_moves()))
    return game
