"""Sokoban: `ray`, levels as text, a game for one, and a solver.

Play it with `plyboard play examples/sokoban` or `plyboard serve examples/sokoban`. Add
`-o level=2` for another level, and `-o start=@levels.txt` for a level file of your own.
"""

from .game import SokobanGame
from .levels import LEVELS, read_level, split_levels
from .position import Sokoban
from .solver import TooHardError, dead_squares, solve

__all__ = [
    "LEVELS",
    "Sokoban",
    "SokobanGame",
    "TooHardError",
    "dead_squares",
    "read_level",
    "solve",
    "split_levels",
]
