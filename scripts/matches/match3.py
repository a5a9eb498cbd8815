#!/usr/bin/env python3
"""Each level's mean score in the 20-move puzzle, and how often it reaches the target."""

from statistics import mean

import plyboard

PUZZLE = plyboard.match3.Match3Game.presets["20-move puzzle"]


def score(level: str, seed: int) -> int:
    game = plyboard.new("match3", seed=seed, move_limit=PUZZLE["move_limit"])
    while move := game.best_move(level, seed=f"{seed} {game.moves_left}"):
        game.play(move)
    return game.score


if __name__ == "__main__":
    for level, games in {"random": 200, "easy": 200, "medium": 200, "strong": 20}.items():
        scores = [score(level, seed) for seed in range(games)]
        reached = mean(each >= PUZZLE["target"] for each in scores)
        print(f"{level}: {mean(scores):,.0f}, reaches the target in {reached:.0%}", flush=True)
