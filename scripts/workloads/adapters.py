"""The learning environment beside PettingZoo's own chess, and a backend's request."""

import random
from typing import Any

import plyboard
from workloads import Run, workload
from workloads.chess import random_game


@workload("env-chess", "PettingZoo's chess_v6", 2)
def chess_env() -> tuple[Run, Run]:
    """Counted in whole moves, each of which is two steps for us and one for the peer."""
    from pettingzoo.classic import chess_v6

    def moves(env: Any, made: Any) -> Run:
        def run(seed: int) -> int:
            choose = random.Random(seed).choice
            env.reset(seed=seed)
            for _ in env.agent_iter():
                seen, _, ended, cut_short, _ = env.last()
                if ended or cut_short:
                    break
                env.step(choose(seen["action_mask"].nonzero()[0]))
            return len(made(env))

        return run

    return (
        moves(plyboard.env("chess"), lambda env: env.game.history),
        moves(chess_v6.env(), lambda env: env.unwrapped.board.move_stack),
    )


@workload("backend-request", "python-chess, from a list of UCI")
def request() -> tuple[Run, Run]:
    """Load a chess game of 80 plies, make a move, and save it."""
    import chess

    game = random_game(1)
    while len(game.history) > 80:
        following = game.undo()
    save, move, line = game.to_json(), str(following.move), " ".join(game.to_dict()["moves"])

    def ours() -> str:
        (loaded := plyboard.load(save)).play(move)
        return loaded.to_json()

    def theirs() -> str:
        board = chess.Board()
        for text in [*line.split(), move]:
            board.push_uci(text)
        return " ".join(map(str, board.move_stack))

    return lambda _: len([ours() for _ in range(100)]), lambda _: len(
        [theirs() for _ in range(100)]
    )
