#!/usr/bin/env python3
"""Fit each game's curve from score to chance on games that its computer plays against itself.

    python scripts/fit_chances.py chess go --games 200
    python scripts/fit_chances.py chess --engine uci:stockfish --depth 6

A game opens with some random moves, and a few more follow, so that leads of every size come up.
Each other move's chance is then set against the result. The script prints the factor by which the
game's scale should be multiplied, and how often the predictions came true as they stand.
"""

import argparse
import math
import random
from collections.abc import Iterator
from contextlib import nullcontext
from statistics import fmean
from typing import Any, NamedTuple

import plyboard
from plyboard.search.chances import Sample, fitted_scale, logistic, result_for

SHARE_OF_RANDOM_MOVES = 0.01
BANDS = 5
FAIRY_VARIANTS = ("capablanca", "losalamos", "xiangqi", "minishogi")


class Terms(NamedTuple):
    """The options that the games take in turn, and their length in plies."""

    options: list[dict[str, Any]]
    opening: int
    most_plies: int


TERMS = {
    "chess": Terms([{}], 4, 300),
    "checkers": Terms([{"variant": name} for name in ("international", "american")], 6, 300),
    "go": Terms([{"size": 9}, {"size": 9}, {"size": 9}, {"size": 13}], 2, 400),
    "fairy_chess": Terms([{"variant": name} for name in FAIRY_VARIANTS], 4, 300),
    "four_player_chess": Terms([{"variant": "teams"}], 4, 400),
    "chess_football": Terms([{"goals": 1}], 3, 400),
}


def self_play(name: str, number: int, engine: plyboard.Engine | None) -> Iterator[Sample]:
    """The logit of each chance in one game, with the result. An unfinished game is a draw."""
    terms, luck = TERMS[name], random.Random(number)
    game = plyboard.new(name, **terms.options[number % len(terms.options)])
    predicted = []
    for ply in range(terms.most_plies):
        if game.status().is_over:
            break
        if ply < terms.opening or luck.random() < SHARE_OF_RANDOM_MOVES:
            game.play(luck.choice(game.legal_moves()))
            continue
        if engine:
            (best,) = engine.analyse(game, lines=1).candidates
        else:
            (best,) = game.analyse("medium", lines=1, seed=luck.getrandbits(32)).candidates
        if best.chance is not None and 0 < best.chance < 1:
            predicted.append((game.turn, math.log(best.chance / (1 - best.chance))))
        game.play(best.move)
    status = game.status() if game.status().is_over else plyboard.Status("draw")
    return (Sample(logit, result_for(player, status)) for player, logit in predicted)


def report(name: str, numbers: range, engine: plyboard.Engine | None) -> None:
    samples = [each for number in numbers for each in self_play(name, number, engine)]
    games = len(numbers)
    print(f"{name}: {games} games, {len(samples):,} positions, factor {fitted_scale(samples):.2f}")
    for band in range(BANDS):
        inside = [each for each in samples if int(logistic(each.score) * BANDS - 1e-9) == band]
        if inside:
            chance = fmean(logistic(each.score) for each in inside)
            result = fmean(each.result for each in inside)
            print(f"  predicted {chance:.0%}, got {result:.0%} of {len(inside):,}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(TERMS))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first game")
    parser.add_argument("--engine", metavar="SPEC", help="in place of the `medium` player")
    parser.add_argument("--depth", type=int, default=6, help="the engine's")
    args = parser.parse_args()
    with plyboard.Engine(args.engine, depth=args.depth) if args.engine else nullcontext() as judge:
        for each in args.names:
            report(each, range(args.first, args.first + args.games), judge)
