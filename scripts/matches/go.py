#!/usr/bin/env python3
"""The Go player against its lower levels and GNU Go, and the suggested dead stones against GNU Go.

apt-get install gnugo
python scripts/matches/go.py [levels | gnugo | dead]
"""

import argparse
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import plyboard

FINISHED_GAMES = {9: 60, 13: 20, 19: 7}


@contextmanager
def gnugo(size: int, rules: str, *flags: str) -> Iterator[Callable[[str], str]]:
    """A function that gives a new GNU Go a command, and returns the answer."""
    program = shutil.which("gnugo") or "/usr/games/gnugo"
    command = [program, "--mode=gtp", f"--boardsize={size}", f"--{rules}-rules", *flags]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as engine:

        def ask(line: str) -> str:
            print(line, file=engine.stdin, flush=True)
            answer = "".join(iter(lambda: engine.stdout.readline() or "\n", "\n"))
            if not answer.startswith("="):
                raise RuntimeError(f"GNU Go answered {line!r} with {answer!r}")
            return answer[1:].strip()

        yield ask


def finished_game(size: int, seed: int) -> tuple[str, list[str], str, list[str]]:
    """The rules, moves, result and dead stones of a game that GNU Go plays against itself."""
    rules, moves = ("chinese", "japanese")[seed % 2], []
    with gnugo(size, rules, "--level=1", "--never-resign", "--komi=6.5", f"--seed={seed}") as ask:
        while moves[-2:] != ["PASS", "PASS"]:
            moves.append(ask(f"genmove {'bw'[len(moves) % 2]}"))
        ask("level 10")
        return rules, moves, ask("final_score"), ask("final_status_list dead").split()


def compare_dead_stones(size: int, count: int) -> str:
    same_stones = same_score = same_winner = 0
    for seed in range(1, count + 1):
        rules, moves, result, dead = finished_game(size, seed)
        game = plyboard.new("go", size=size, rules=rules, komi=6.5, ko="simple")
        for move in moves:
            game.play(move)
        suggested = game.suggest_dead()
        score = str(game.score(dead=suggested))
        same_stones += set(map(game.to_square, suggested)) == set(dead)
        same_score += score == result
        same_winner += score[0] == result[0]
    counts = f"dead stones {same_stones}, score {same_score}, winner {same_winner}"
    return f"{size}x{size}, {count} games, the same as GNU Go: {counts}"


def gnu_go(game: Any) -> str | plyboard.Action:
    """GNU Go at its default level. It accepts a score once the marks are as it sees them."""
    flags = "--capture-all-dead", "--never-resign", "--seed=1", f"--komi={game.options['komi']}"
    with gnugo(game.size, "chinese", "--positional-superko", *flags) as ask:
        for ply in game.history:
            if ply.move and ply.details.kind in ("stone", "pass"):
                ask(f"play {ply.player} {ply.move}")
        if game.status().state == "playing":
            return ask(f"genmove {game.turn}")
        dead = set(map(game.from_square, ask("final_status_list dead").split()))
    groups = (group.stones[0] for group in game.groups())
    wrong = [coord for coord in groups if (coord in dead) != (coord in game.dead_stones)]
    return plyboard.Action("toggle-dead", game.turn, wrong[:1]) if wrong else "accept"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", nargs="?", choices=("levels", "gnugo", "dead"))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    options = {"size": 9, "rules": "chinese"}
    terms = {"games": args.games, "seed": 1, "workers": args.workers, **options}
    if args.part in (None, "levels"):
        for weaker in ("random", "easy"):
            print(plyboard.match("go", "strong", weaker, **terms), flush=True)
    if args.part in (None, "gnugo"):
        print(plyboard.match("go", "strong", gnu_go, **terms), flush=True)
    if args.part in (None, "dead"):
        for size, count in FINISHED_GAMES.items():
            print(compare_dead_stones(size, count), flush=True)
