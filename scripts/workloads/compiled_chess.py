"""Chess beside OpenSpiel (C++) and rust-chess, each driven from Python as its users would."""

import random
from functools import partial
from typing import Any

import plyboard
from plyboard.chess import ChessPosition
from workloads import Run, workload
from workloads.chess import START, random_plies, twenty

DEPTH = 4


def our_perft(_: int) -> int:
    return plyboard.perft(ChessPosition.from_text(START), DEPTH)


@workload("chess-perft-openspiel", "OpenSpiel")
def openspiel_perft() -> tuple[Run, Run]:
    import pyspiel

    game = pyspiel.load_game("chess")

    def perft(state: Any, depth: int) -> int:
        actions = state.legal_actions()
        if depth == 1:
            return len(actions)
        return sum(perft(state.child(action), depth - 1) for action in actions)

    return our_perft, lambda _: perft(game.new_initial_state(), DEPTH)


@workload("chess-perft-rust", "rust-chess")
def rust_perft() -> tuple[Run, Run]:
    import rust_chess

    def perft(board: Any, depth: int) -> int:
        moves = board.generate_legal_moves()
        if depth == 1:
            return len(moves)
        return sum(perft(board.make_move_new(move, False), depth - 1) for move in moves)

    return our_perft, lambda _: perft(rust_chess.Board(), DEPTH)


@workload("chess-playouts-openspiel", "OpenSpiel")
def openspiel_playouts() -> tuple[Run, Run]:
    import pyspiel

    def theirs(game: Any, seed: int) -> int:
        state, choose = game.new_initial_state(), random.Random(seed).choice
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
        return state.move_number()

    return twenty(random_plies), twenty(partial(theirs, pyspiel.load_game("chess")))


@workload("chess-playouts-rust", "rust-chess")
def rust_playouts() -> tuple[Run, Run]:
    import rust_chess

    def theirs(seed: int) -> int:
        board, choose, plies = rust_chess.Board(), random.Random(seed).choice, 0
        while board.get_status() == rust_chess.BoardStatus.ONGOING:
            board.make_move(choose(list(board.generate_legal_moves())), False)
            plies += 1
        return plies

    return twenty(random_plies), twenty(theirs)
