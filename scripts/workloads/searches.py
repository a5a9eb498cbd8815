"""The first search that a user writes: negamax to depth 3, unpruned, counting material."""

from collections.abc import Callable
from functools import partial
from typing import Any

import plyboard
from plyboard.chess import ChessPosition
from workloads import Run, workload
from workloads.chess import KIWIPETE, START

DEPTH = 3
VALUES = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}


def material_by_count(position: ChessPosition) -> int:
    score = 0
    for name, value in VALUES.items():
        score += value * (position.count(name, "white") - position.count(name, "black"))
    return score if position.turn == "white" else -score


def material_by_board(position: ChessPosition) -> int:
    score = 0
    for _, item in position.to_board().items():
        value = VALUES.get(item.name, 0)
        score += value if item.owner == "white" else -value
    return score if position.turn == "white" else -score


def negamax(position: Any, depth: int, material: Callable[[Any], int]) -> int:
    if depth == 0:
        return material(position)
    return max(
        -negamax(position.after(move), depth - 1, material) for move in position.legal_moves()
    )


def python_chess(fen: str) -> Callable[[], int]:
    import chess

    values = {chess.PIECE_NAMES.index(name): value for name, value in VALUES.items()}

    def search(board: chess.Board, depth: int) -> int:
        if depth == 0:
            score = 0
            for kind, value in values.items():
                white, black = board.pieces(kind, chess.WHITE), board.pieces(kind, chess.BLACK)
                score += value * (len(white) - len(black))
            return score if board.turn else -score
        scores = []
        for move in board.legal_moves:
            board.push(move)
            scores.append(-search(board, depth - 1))
            board.pop()
        return max(scores)

    return lambda: search(chess.Board(fen), DEPTH)


def rust_chess(fen: str) -> Callable[[], int]:
    import rust_chess as rust

    kinds = [
        (getattr(rust, f"WHITE_{name.upper()}"), getattr(rust, f"BLACK_{name.upper()}"), value)
        for name, value in VALUES.items()
    ]

    def search(board: Any, depth: int) -> int:
        if depth == 0:
            score, squares = 0, board.get_piece_bitboard
            for white, black, value in kinds:
                score += value * (squares(white).popcnt() - squares(black).popcnt())
            return score if board.turn == rust.WHITE else -score
        moves = board.generate_legal_moves()
        return max(-search(board.make_move_new(move, False), depth - 1) for move in moves)

    return lambda: search(rust.Board(fen), DEPTH)


def race(
    material: Callable[[Any], int], peer: Callable[[str], Callable[[], int]], fen: str = START
) -> tuple[Run, Run]:
    def ours() -> int:
        return negamax(ChessPosition.from_text(fen), DEPTH, material)

    theirs = peer(fen)
    if ours() != theirs():
        raise AssertionError("the two searches disagree")
    leaves = plyboard.perft(ChessPosition.from_text(fen), DEPTH)

    def counting_leaves(search: Callable[[], int]) -> Run:
        def run(_: int) -> int:
            search()
            return leaves

        return run

    return counting_leaves(ours), counting_leaves(theirs)


workload("chess-negamax-count", "python-chess", 2.5)(partial(race, material_by_count, python_chess))
workload("chess-negamax-captures", "python-chess")(
    partial(race, material_by_count, python_chess, KIWIPETE)
)
workload("chess-negamax-board", "python-chess", 0.7)(partial(race, material_by_board, python_chess))
workload("chess-negamax-rust", "rust-chess")(partial(race, material_by_count, rust_chess))
