#!/usr/bin/env python3
"""How far the values and choices of a backgammon level are from GNU Backgammon's at 2-ply.

    python scripts/backgammon_errors.py --games 40

The level plays money games with the cube against itself, and `gnubg` judges each decision.
"""

import argparse
from collections import defaultdict
from statistics import fmean
from time import perf_counter

import plyboard
from plyboard.backgammon import BackgammonGame

KINDS = {"playing": "a play", "before-roll": "the doubler", "double-offered": "the taker"}


def measure(level: plyboard.Level, games: int, judge: plyboard.Engine) -> dict[str, list[float]]:
    found = defaultdict(list)
    game = BackgammonGame(points=0, cube=True, gammons=True, seed=1)
    while len(game.results) < games:
        began = perf_counter()
        move = game.best_move(level, seed=len(game.history))
        if len(game.legal_moves()) > 1:
            found["seconds for a decision"].append(perf_counter() - began)
            theirs = judge.analyse(game, lines=None)
            scores = {each.move: each.score for each in theirs.candidates}
            loss = max(scores.values()) - scores[move]
            found[f"equity lost by {KINDS[game.position.phase]}"].append(loss)
            if game.position.phase == "before-roll":
                error = game.position.win_chance(game.turn) - theirs.details.win
                found["error of win_chance"].append(abs(error))
        game.play(move)
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--level", choices=("easy", "medium", "strong"), default="strong")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--gnubg", default="gnubg", help="the program")
    args = parser.parse_args()
    with plyboard.Engine(["gnubg", args.gnubg], depth=2) as gnubg:
        for name, values in sorted(measure(args.level, args.games, gnubg).items()):
            print(f"{name}: mean {fmean(values):.4f}, most {max(values):.3f}, of {len(values):,}")
