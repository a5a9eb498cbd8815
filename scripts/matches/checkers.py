#!/usr/bin/env python3
"""The checkers player against py-draughts' engines, and each level against the one below.

pip install . --group bench
python scripts/matches/checkers.py [simple | turbo | levels]
"""

import argparse
from itertools import pairwise
from statistics import mean
from time import perf_counter
from typing import Any

import plyboard
from plyboard.checkers import CheckersGame, CheckersMove, from_square

ENGINES = {"simple": "SimpleEngine", "turbo": "TurboEngine"}


class Peer:
    """One of py-draughts' engines as a player. It notes how long it really thinks."""

    def __init__(self, name: str, seconds: float) -> None:
        import draughts

        self.__name__ = name
        self.engine = getattr(draughts, name)(depth_limit=60, time_limit=seconds)
        self.board = draughts.StandardBoard
        self.times: list[float] = []

    def __call__(self, game: CheckersGame) -> CheckersMove:
        moves = game.legal_moves()
        if len(moves) == 1:
            return moves[0]
        board = self.board()
        for ply in game.history:  # Replayed, so that the engine knows of repetitions.
            fitting = (move for move in board.legal_moves if is_same(move, ply.move))
            board.push(next(fitting))
        start = perf_counter()
        choice = self.engine.get_best_move(board)
        self.times.append(perf_counter() - start)
        return next(move for move in moves if is_same(choice, move))


def is_same(theirs: Any, ours: CheckersMove) -> bool:
    squares = theirs.square_list[0], theirs.square_list[-1], *theirs.captured_list
    origin, target, *captured = (from_square(int(square) + 1) for square in squares)
    return (origin, target, set(captured)) == (ours.origin, ours.target, set(ours.captured))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", nargs="?", choices=(*ENGINES, "levels"))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=0.1)
    args = parser.parse_args()
    terms = {"games": args.games, "opening_plies": 4, "max_plies": 400, "workers": 1}
    for part, name in ENGINES.items():
        if args.part in (None, part):
            peer = Peer(name, args.seconds)
            print(plyboard.match("checkers", "strong", peer, seconds=args.seconds, **terms))
            print(f"{name} took {mean(peer.times):.3f} s a move", flush=True)
    if args.part in (None, "levels"):
        for weaker, stronger in pairwise(("random", "easy", "medium", "strong")):
            seconds = 0.2 if stronger == "strong" else None
            print(plyboard.match("checkers", stronger, weaker, seconds=seconds, **terms))
