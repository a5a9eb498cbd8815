"""What the tests of the command line share."""

import sys

COMMAND = [sys.executable, "-m", "plyboard"]
MOVES = {"a": "1. e4 {x} e5", "b": "1. d4 (1. Ke3) d5", "c": "1. c5"}
GAMES = "".join(f'[Event "{name}"]\n\n{moves} *\n\n' for name, moves in MOVES.items())
