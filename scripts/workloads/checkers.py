"""International draughts beside py-draughts."""

import random

import plyboard
from plyboard.checkers import CheckersGame
from workloads import Run, peer_perft, workload

PEER = "py-draughts"
DEPTH = 6
GAMES = 200


@workload("checkers-perft", PEER, 3)
def perft() -> tuple[Run, Run]:
    import draughts

    return (
        lambda _: plyboard.perft(CheckersGame().position, DEPTH),
        lambda _: peer_perft(draughts.StandardBoard(), DEPTH),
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
