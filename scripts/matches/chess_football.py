#!/usr/bin/env python3
"""`strong` against each of the three bots, and each level against the one below.

    python scripts/matches/chess_football.py [bots | levels]

The first ten actions are random, which covers both sides' first turns. A match that is not won
within 200 turns counts as a draw.
"""

import argparse
from dataclasses import replace
from itertools import pairwise

import plyboard
from plyboard import MatchGame
from plyboard.chess_football import BOTS

MAX_TURNS = 200


def capped(game: MatchGame) -> MatchGame:
    """The arena counts actions, of which a turn has up to five, so turns are counted here."""
    turns = sum(ply.details.turn_ended for ply in plyboard.load(game.save).history)
    return game if turns <= MAX_TURNS else replace(game, score=0.5, reason="turn-limit")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", nargs="?", choices=("bots", "levels"))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    pairs = [("strong", bot) for bot in BOTS if args.part != "levels"]
    if args.part != "bots":
        pairs += pairwise(("strong", "medium", "easy", "random"))
    terms = {"games": args.games, "seed": args.seed, "workers": args.workers}
    for a, b in pairs:
        result = plyboard.match(
            "chess_football", a, b, opening_plies=10, max_plies=5 * MAX_TURNS, **terms
        )
        print(replace(result, games=tuple(map(capped, result.games))), flush=True)
