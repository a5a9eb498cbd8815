"""The contract between a game's rules and everything else."""

from plyboard.rules.action import Action
from plyboard.rules.counting import perft, perft_divide
from plyboard.rules.position import CHANCE, NextCoords, Position
from plyboard.rules.randomness import RandomSource
from plyboard.rules.status import Status

__all__ = [
    "CHANCE",
    "Action",
    "NextCoords",
    "Position",
    "RandomSource",
    "Status",
    "perft",
    "perft_divide",
]
