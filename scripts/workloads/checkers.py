"""International draughts beside py-draughts."""

import random
from typing import Any

import plyboard
from plyboard.checkers import CheckersGame
from workloads import Run, workload

PEER = "py-draughts"
DEPTH = 6
GAMES = 200


@workload("checkers-perft", PEER, 3)
def perft() -> tuple[Run, Run]:
    import draughts

    def count(board: Any, depth: int) -> int:
        moves = board.legal_moves
        if depth == 1:
            return len(moves)
        total = 0
        for move in moves:
            board.push(move)
            total += count(board, depth - 1)
            board.pop()
        return total

    return (
        lambda _: plyboard.perft(CheckersGame().position, DEPTH),
        lambda _: count(draughts.StandardBoard(), DEPTH),
    )


@workload("checkers-playouts", PEER, 2.5)
def playouts() -> tuple[Run, Run]:
    import draughts

    def ours(seed: int) -> int:
        game, choose = CheckersGame(), random.Random(seed).choice
        while not game.status().is_over:
            game.play(choose(game.legal_moves()))
        return len(game.history)

    def theirs(seed: int) -> int:
        board, choose, plies = draughts.StandardBoard(), random.Random(seed).choice, 0
        while (moves := board.legal_moves) and not board.is_draw:  # Faster than its `game_over`.
            board.push(choose(moves))
            plies += 1
        return plies

    def many(play: Run) -> Run:
        return lambda number: sum(play(GAMES * number + n) for n in range(GAMES))

    return many(ours), many(theirs)
