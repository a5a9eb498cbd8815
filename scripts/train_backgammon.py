#!/usr/bin/env python3
"""Train the network of backgammon's strong player from nothing, by temporal differences.

    pip install . --group bench
    python scripts/train_backgammon.py src/plyboard/backgammon/bot/network.json

The network plays many games against itself at once. It learns three chances for the side that
has just moved: to win, to win a gammon and to lose one.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np

from plyboard.backgammon.bot.network import SCALE, slot_inputs
from plyboard.backgammon.engine.generation import generate
from plyboard.backgammon.engine.sides import OFF, SLOTS, Sides, starting_sides
from plyboard.backgammon.engine.steps import apply
from plyboard.backgammon.variants import VARIANTS

HIDDEN, GAMES_AT_ONCE, BATCH, MEMORY = 64, 128, 512, 60_000
LAMBDA, FIRST_RATE, LAST_RATE = 0.6, 3e-3, 1e-4
STARTS = ["backgammon"] * 17 + ["nackgammon"] * 2 + ["long-gammon"]
USUAL = VARIANTS["backgammon"]
UNITS = np.array([slot_inputs(count) for count in range(USUAL.checkers + 1)], np.float32)
BOTH_SIDES = 2 * SLOTS


def counts_of(boards: list[Sides]) -> np.ndarray:
    return np.frombuffer(b"".join(map(b"".join, boards)), np.uint8).reshape(-1, BOTH_SIDES)


class Network:
    """One hidden layer of rectifiers, with Adam's running means."""

    def __init__(self, rng: np.random.Generator) -> None:
        shapes = (BOTH_SIDES * UNITS.shape[1], HIDDEN), (HIDDEN,), (HIDDEN, 3), (3,)
        self.layers = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
        self.means = [np.zeros((2, *shape), np.float32) for shape in shapes]

    def forward(self, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        first, first_bias, second, second_bias = self.layers
        inputs = UNITS.take(counts, axis=0).reshape(len(counts), -1)
        hidden = np.maximum(inputs @ first + first_bias, 0)
        return inputs, hidden, 0.5 + np.tanh((hidden @ second + second_bias) / 2) / 2

    def learn(self, counts: np.ndarray, targets: np.ndarray, rate: float) -> None:
        inputs, hidden, chances = self.forward(counts)
        error = (chances - targets) / len(counts)
        back = error @ self.layers[2].T * (hidden > 0)
        slopes = inputs.T @ back, back.sum(0), hidden.T @ error, error.sum(0)
        for layer, (mean, square), slope in zip(self.layers, self.means, slopes, strict=True):
            # The tiny terms keep the means from becoming denormal numbers, which are slow.
            mean += 0.1 * (slope + 1e-12 - mean)
            square += 0.005 * (slope * slope + 1e-16 - square)
            layer -= rate * mean / np.sqrt(square)

    def to_json(self) -> str:
        first, first_bias, second, second_bias = self.layers
        named = {"inputs": first, "hidden": first_bias, "outputs": second.T, "biases": second_bias}
        whole = {name: np.rint(each * SCALE).astype(int).tolist() for name, each in named.items()}
        return json.dumps(whole, separators=(",", ":")).replace("],", "],\n") + "\n"


def returns(chances: list[np.ndarray]) -> np.ndarray:
    """The target for each board of a finished game, from the chances of those that followed."""
    targets = [chances[-1]]
    for later in chances[:0:-1]:
        win, gammon, gammon_loss = LAMBDA * targets[-1] + (1 - LAMBDA) * later
        targets.append(np.array([1 - win, gammon_loss, gammon], np.float32))
    return np.array(targets[::-1])


def train(steps: int, seed: int) -> Network:
    dice, rng = random.Random(seed), np.random.default_rng(seed)
    network, seen, finished = Network(rng), 0, 0
    boards, targets = np.zeros((MEMORY, BOTH_SIDES), np.uint8), np.zeros((MEMORY, 3), np.float32)
    games: list[list[tuple[Sides, np.ndarray]]] = [[] for _ in range(GAMES_AT_ONCE)]
    for step in range(steps):
        results, ends = [], [0]
        for game in games:
            theirs, mine = game[-1][0] if game else starting_sides(VARIANTS[dice.choice(STARTS)])
            roll = tuple(sorted(dice.choices(range(1, 7), k=2), reverse=True))
            results += [apply(USUAL, mine, theirs, p) for p in generate(USUAL, mine, theirs, roll)]
            ends.append(len(results))
        counts = counts_of(results)
        _, _, chances = network.forward(counts)
        for won in np.flatnonzero(counts[:, OFF] == USUAL.checkers):
            chances[won] = 1, not results[won][1][OFF], 0
        equities = chances @ np.array([2, 1, -1], np.float32)
        for game, start, end in zip(games, ends, ends[1:], strict=False):
            best = start + equities[start:end].argmax()
            game.append((results[best], chances[best].copy()))
            if results[best][0][OFF] == USUAL.checkers:
                places = np.arange(seen, seen + len(game)) % MEMORY
                seen += len(game)
                boards[places] = counts_of([sides for sides, _ in game])
                targets[places] = returns([each for _, each in game])
                finished += 1
                game.clear()
        if seen > BATCH:
            sample = rng.integers(min(seen, MEMORY), size=BATCH)
            rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - step / steps)
            network.learn(boards[sample], targets[sample], rate)
        if (step + 1) % 1000 == 0:
            print(f"step {step + 1:,}: {finished:,} games", flush=True)
    return network


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("output", type=Path)
    parser.add_argument("--steps", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.output.write_text(train(args.steps, args.seed).to_json())
