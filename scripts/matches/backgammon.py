#!/usr/bin/env python3
"""Each backgammon level against the one below, and against gnubg-nn at 0-ply.

    pip install . --group bench
    python scripts/matches/backgammon.py

These are single games without the cube, and each pair of games has the same dice.
"""

import argparse
from itertools import pairwise

import plyboard
from plyboard.backgammon import BackgammonGame

LEVELS = ("random", "easy", "medium", "strong")


def gnubg_0_ply(game: BackgammonGame) -> object:
    """The play that GNU Backgammon's net likes best."""
    import gnubg_nn

    if len(moves := game.legal_moves()) == 1:
        return moves[0]
    board = gnubg_nn.board_from_position_id(game.position.position_id())
    hops = gnubg_nn.best_move(board, *game.position.dice, n=0)
    return " ".join(f"{start}/{end}" for start, end in hops)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", nargs="?", choices=("gnubg", "levels"))
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    pairs = []
    if args.part != "gnubg":
        pairs += [(stronger, weaker) for weaker, stronger in pairwise(LEVELS)]
    if args.part != "levels":
        pairs += [(level, gnubg_0_ply) for level in LEVELS]
    for ours, theirs in pairs:
        if ours in args.levels:
            terms = {"games": args.games, "workers": args.workers}
            print(plyboard.match("backgammon", ours, theirs, **terms), flush=True)
