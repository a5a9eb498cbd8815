#!/usr/bin/env python3
"""The chess player against sunfish at equal time a move, and each level against the one below.

pip install . --group sunfish
python scripts/matches/chess.py
"""

import argparse
import shlex
import sys
from itertools import pairwise
from pathlib import Path

import plyboard

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", nargs="?", choices=("sunfish", "levels"))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=0.1)
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args()
    terms = {"games": args.games, "opening_plies": 4, "max_plies": 400, "workers": args.workers}
    if args.part != "levels":
        sunfish = "uci:" + shlex.quote(str(Path(sys.executable).with_name("sunfish-uci")))
        print(plyboard.match("chess", "strong", sunfish, seconds=args.seconds, **terms), flush=True)
    if args.part != "sunfish":
        for weaker, stronger in pairwise(("random", "easy", "medium", "strong")):
            seconds = 2 * args.seconds if stronger == "strong" else None  # To keep the run short.
            print(plyboard.match("chess", stronger, weaker, seconds=seconds, **terms), flush=True)
