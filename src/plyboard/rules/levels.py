"""The levels of the computer players. They lie below `search`, which is slow to import."""

from typing import Literal, get_args

Level = Literal["random", "easy", "medium", "strong"]
"""How well `best_move` plays."""

LEVELS: tuple[Level, ...] = get_args(Level)
