"""Shared by the backgammon tests."""

import json
import os
import random
import subprocess
from collections import Counter
from pathlib import Path

from plyboard.backgammon import BackgammonGame, BackgammonPosition, Variant

START = "white=24:2,13:5,8:3,6:5 black=24:2,13:5,8:3,6:5"
MONEY = {"points": 0, "cube": True, "gammons": True}
LEVELS = ("easy", "medium", "strong")
CUSTOM = [
    Variant("held", {24: 2, 20: 1}, checkers=6, hold_below=18),
    Variant("three", dice=3, doubles="none", opening="die-each"),
    Variant("one", {6: 2}, checkers=4, dice=1, doubles="none", opening="die-each"),
    Variant("chase", {}, checkers=5, direction="same"),
]


def vectors(kind):
    """Values from GNU Backgammon 1.07, and dice from mulberry32 in JavaScript."""
    lines = Path(__file__).with_name("vectors.jsonl").read_text("utf-8").splitlines()
    return [row for row in map(json.loads, lines) if row["kind"] == kind]


def at(text, **options):
    return BackgammonPosition.from_text(text, **options)


def manual(*moves, **options):
    game = BackgammonGame(chance="manual", **options)
    for move in moves:
        game.play(move)
    return game


def random_match(number, plies=2000, **options):
    """Random moves, with a double at one chance in twenty and now and then a concession."""
    game, rng = BackgammonGame(**{"seed": number} | options), random.Random(number)
    for _ in range(plies):
        if not (moves := game.legal_moves()):
            break
        if rng.random() < 0.003:
            game.concede(rng.choice(game.players))
        else:
            game.play("roll" if "roll" in moves and rng.random() > 0.1 else rng.choice(moves))
    return game


def ask_gnubg(path, folder, commands):
    done = subprocess.run(
        [path, "--tty", "--quiet", "--no-rc"],
        input="\n".join(["set confirm new off", "set automatic game off", *commands, ""]),
        env=os.environ | {"HOME": str(folder), "LC_ALL": "C"},
        capture_output=True,
        text=True,
        timeout=120,
        check=True,
    )
    return done.stdout + done.stderr


def rolled_positions(variant, games, every):
    plies = [ply for n in range(games) for ply in random_match(n, 500, variant=variant).history]
    return [ply.before for ply in plies if ply.before.dice][::every]


def scattered_position(variant, rng):
    """A few checkers close together, so that blots, blocks, entries and bearing off are common."""
    low, high = rng.choice([(1, 4), (1, 6), (1, 8), (5, 14), (16, 24)])
    mine, theirs = Counter(), Counter()
    for _ in range(rng.randint(1, min(variant.checkers - 1, 7))):
        places = ["bar", "bar", "reserve"] if rng.random() < 0.1 else range(low, high + 1)
        mine[rng.choice(places)] += 1
    free = [point for point in range(max(low - 6, 1), 25) if point not in mine][:12]
    for point in rng.choices(free, k=rng.randint(1, min(variant.checkers, 9))):
        theirs[variant.opposite(point)] += 1
    bar, reserve = mine.pop("bar", 0), mine.pop("reserve", 0)
    white, black = (",".join(f"{p}:{n}" for p, n in side.items()) for side in (mine, theirs))
    dice = "".join(rng.choices("123456", k=variant.dice))
    text = f"white={white} black={black} bar={bar},0 reserve={reserve},0 dice={dice}"
    return at(text, variant=variant)
