"""Shared by the backgammon tests."""

import json
import os
import random
import subprocess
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
