#!/usr/bin/env python3
"""Train backgammon's two networks from nothing, by temporal differences in games of self-play.

    pip install . --group bench
    OMP_NUM_THREADS=1 python scripts/train_backgammon.py src/plyboard/backgammon/bot

One network judges boards with contact and the other races. Each learns how likely the six outcomes
of a game without the cube are, for the side that has just moved. No other program takes part.
"""

import argparse
import json
import random
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from plyboard.backgammon.bot.network import SCALE, slot_inputs
from plyboard.backgammon.engine.generation import generate
from plyboard.backgammon.engine.sides import (
    BAR,
    HOME,
    OFF,
    SLOTS,
    Sides,
    starting_sides,
    with_rest_off,
)
from plyboard.backgammon.engine.steps import apply
from plyboard.backgammon.variants import VARIANTS

HIDDEN_UNITS = {"contact": 256, "race": 64}
GAMES_AT_ONCE, MEMORY = 128, 200_000
BATCHES = {"contact": 512, "race": 256}
FIRST_RATE, LAST_RATE = 1e-3, 1e-5
# Weights that games seldom use shrink, so that they add no noise to a rare board.
WEIGHT_DECAY = 0.05
FIRST_LAMBDA, LAST_LAMBDA = 0.7, 0.1
STARTS = {
    "backgammon": 78,
    "nackgammon": 8,
    "hypergammon": 10,
    "long-gammon": 2,
    "backgammon-race": 2,
}
# Some games open with random plays, so that the networks also meet the boards of weak players.
SHARE_OF_RANDOM_OPENINGS, MOST_RANDOM_PLAYS = 0.2, 30
# Others start from checkers that are strewn at random, as in the boards that people set up.
SHARE_OF_RANDOM_BOARDS, MOST_RANDOM_POINTS = 0.25, 8

USUAL = VARIANTS["backgammon"]  # All of the starts move as this one does.
POINTS = np.array([-3, -2, -1, 1, 2, 3], np.float32)
"""What each outcome is worth. The opponent sees the outcomes in the reverse order."""
SLOT_INPUTS = np.array([slot_inputs(count) for count in range(USUAL.checkers + 1)], np.float32)
INPUTS = 2 * SLOTS * SLOT_INPUTS.shape[1]
IMPOSSIBLE = -100  # The logit of an outcome that the rules exclude.


def inputs_with_pips() -> np.ndarray:
    """The matrix that keeps the inputs and adds each side's pips, which speeds learning.

    Pips are linear in the inputs, so their weights fold into the others and need no saving.
    """
    checkers_per_input = np.array([1, 2, 1, 4])
    pips = np.outer(np.minimum(np.arange(SLOTS), BAR), checkers_per_input).reshape(-1, 1) / 50
    return np.hstack([np.eye(INPUTS), np.kron(np.eye(2), pips)]).astype(np.float32)


WITH_PIPS = inputs_with_pips()


def counts_of(boards: list[Sides]) -> np.ndarray:
    """The checkers by board, side and slot."""
    return np.frombuffer(b"".join(map(b"".join, boards)), np.uint8).reshape(-1, 2, SLOTS)


def rearmost(counts: np.ndarray) -> np.ndarray:
    return SLOTS - 1 - (counts[:, :, ::-1] > 0).argmax(axis=2)


def has_contact(counts: np.ndarray) -> np.ndarray:
    return rearmost(counts).sum(axis=1) > BAR


class Network:
    """One hidden layer of rectifiers and a softmax, with Adam's means and the latest boards."""

    def __init__(self, name: str, rng: np.random.Generator) -> None:
        self.name, self.rng = name, rng
        units, outputs = HIDDEN_UNITS[name], len(POINTS)
        shapes = (WITH_PIPS.shape[1], units), (units,), (units, outputs), (outputs,)
        self.layers = [rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
        self.first = WITH_PIPS @ self.layers[0]
        self.means = [np.zeros((2, *shape), np.float32) for shape in shapes]
        self.boards = np.zeros((MEMORY, 2, SLOTS), np.uint8)
        self.targets = np.zeros((MEMORY, outputs), np.float32)
        self.seen = 0

    def forward(self, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        _, first_bias, second, second_bias = self.layers
        inputs = SLOT_INPUTS.take(counts, axis=0).reshape(len(counts), INPUTS)
        hidden = inputs @ self.first
        hidden += first_bias
        np.maximum(hidden, 0, out=hidden)
        logits = hidden @ second + second_bias
        # A side that has borne a checker off can lose no gammon.
        logits[counts[:, 0, OFF] > 0, :2] = IMPOSSIBLE
        logits[counts[:, 1, OFF] > 0, -2:] = IMPOSSIBLE
        odds = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), -30))
        return inputs, hidden, odds / odds.sum(axis=1, keepdims=True)

    def remember(self, counts: np.ndarray, targets: np.ndarray) -> None:
        places = np.arange(self.seen, self.seen + len(counts)) % MEMORY
        self.boards[places], self.targets[places] = counts, targets
        self.seen += len(counts)

    def learn(self, rate: float) -> None:
        """Take one step down the cross-entropy of a sample of the remembered boards."""
        size = BATCHES[self.name]
        if self.seen < size:
            return
        sample = self.rng.integers(min(self.seen, MEMORY), size=size)
        inputs, hidden, chances = self.forward(self.boards[sample])
        error = (chances - self.targets[sample]) / size
        back = error @ self.layers[2].T * (hidden > 0)
        slopes = WITH_PIPS.T @ (inputs.T @ back), back.sum(0), hidden.T @ error, error.sum(0)
        for layer, (mean, square), slope in zip(self.layers, self.means, slopes, strict=True):
            # The tiny terms keep the means from becoming denormal numbers, which are slow.
            mean += 0.1 * (slope + 1e-12 - mean)
            square += 0.005 * (slope * slope + 1e-12 - square)
            layer -= rate * (mean / np.sqrt(square) + WEIGHT_DECAY * layer)
        self.first = WITH_PIPS @ self.layers[0]

    def save(self, folder: Path) -> None:
        _, first_bias, second, second_bias = self.layers
        named = {
            "inputs": self.first,
            "hidden": first_bias,
            "outputs": second,
            "biases": second_bias,
        }
        whole = {name: np.rint(each * SCALE).astype(int).tolist() for name, each in named.items()}
        text = json.dumps(whole, separators=(",", ":")).replace("],", "],\n")
        (folder / f"{self.name}.json").write_text(text + "\n")


def chances_of(counts: np.ndarray, contact: Network, race: Network) -> np.ndarray:
    """The chances of each board, which the rules give once the mover has borne all off."""
    chances = np.empty((len(counts), len(POINTS)), np.float32)
    in_contact = has_contact(counts)
    for network, chosen in ((contact, in_contact), (race, ~in_contact)):
        _, _, chances[chosen] = network.forward(counts[chosen])
    for won in np.flatnonzero(~counts[:, 0, OFF + 1 :].any(axis=1)):
        loser = counts[won, 1]
        points = 1 if loser[OFF] else 3 if loser[BAR - HOME :].any() else 2
        chances[won] = points == POINTS
    return chances


@dataclass
class Game:
    """A game in progress, with the board after each play and its chances."""

    sides: Sides
    """The side that has just moved comes first."""
    random_plays: int
    boards: list[Sides] = field(default_factory=list)
    chances: list[np.ndarray] = field(default_factory=list)

    def results(self, dice: random.Random) -> list[Sides]:
        """Roll, and give the board after each play. A random play leaves no trace to learn from."""
        theirs, mine = self.sides
        roll = tuple(sorted(dice.choices(range(1, 7), k=2), reverse=True))
        plays = generate(USUAL, mine, theirs, roll)
        if self.random_plays:
            self.random_plays -= 1
            self.boards.clear()
            self.chances.clear()
            plays = (dice.choice(plays),)
        return [apply(USUAL, mine, theirs, play) for play in plays]

    def targets(self, decay: float) -> np.ndarray:
        """What each board but the last should have scored, by the chances of those after it."""
        target = self.chances[-1]
        targets = []
        for later in self.chances[:0:-1]:
            target = (decay * target + (1 - decay) * later)[::-1]
            targets.append(target)
        return np.array(targets[::-1], np.float32).reshape(-1, len(POINTS))


def random_side(dice: random.Random, checkers: int, closed: set[int]) -> Counter[int]:
    """So many checkers on a few slots, none of which is closed."""
    free = [slot for slot in range(1, BAR + 1) if slot not in closed]
    near_home = free[: dice.randint(3, len(free))]
    slots = dice.choices(near_home, k=dice.randint(1, MOST_RANDOM_POINTS))
    return Counter(dice.choices(slots, k=checkers))


def random_board(dice: random.Random) -> Sides:
    """A board on which both sides have equally many checkers left at least half of the time."""
    sizes = [dice.choice((USUAL.checkers, dice.randint(1, USUAL.checkers))) for _ in range(2)]
    mine = random_side(dice, sizes[0], closed=set())
    theirs = random_side(dice, dice.choice(sizes), closed={BAR - slot for slot in mine})
    return with_rest_off(mine, USUAL), with_rest_off(theirs, USUAL)


def new_game(dice: random.Random) -> Game:
    if dice.random() < SHARE_OF_RANDOM_BOARDS:
        return Game(random_board(dice), random_plays=0)
    (name,) = dice.choices(list(STARTS), list(STARTS.values()))
    is_random = dice.random() < SHARE_OF_RANDOM_OPENINGS
    return Game(starting_sides(VARIANTS[name]), dice.randint(1, MOST_RANDOM_PLAYS) * is_random)


def train(steps: int, seed: int, folder: Path) -> None:
    dice, rng = random.Random(seed), np.random.default_rng(seed)
    contact, race = Network("contact", rng), Network("race", rng)
    games, finished = [new_game(dice) for _ in range(GAMES_AT_ONCE)], 0
    for step in range(1, steps + 1):
        share_left = 1 - step / steps
        results = [game.results(dice) for game in games]
        chances = chances_of(counts_of([each for some in results for each in some]), contact, race)
        equities, start = chances @ POINTS, 0
        for number, (game, boards) in enumerate(zip(games, results, strict=True)):
            best = equities[start : start + len(boards)].argmax()
            game.sides = boards[best]
            game.boards.append(game.sides)
            game.chances.append(chances[start + best].copy())
            start += len(boards)
            if not any(game.sides[0][OFF + 1 :]):
                targets = game.targets(LAST_LAMBDA + (FIRST_LAMBDA - LAST_LAMBDA) * share_left)
                counts = counts_of(game.boards[:-1])
                in_contact = has_contact(counts)
                contact.remember(counts[in_contact], targets[in_contact])
                race.remember(counts[~in_contact], targets[~in_contact])
                games[number] = new_game(dice)
                finished += 1
        for network in (contact, race):
            network.learn(LAST_RATE + (FIRST_RATE - LAST_RATE) * share_left**2)
        if step % 2000 == 0 or step == steps:
            contact.save(folder)
            race.save(folder)
            print(f"step {step:,}: {finished:,} games", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="where contact.json and race.json go")
    parser.add_argument("--steps", type=int, default=240_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    train(args.steps, args.seed, args.folder)
