"""A game in progress, its saves, and the registry of games."""

from plyboard.game.entry import GameEntry
from plyboard.game.game import Game
from plyboard.game.ply import Ply
from plyboard.game.registry import games, load, new, register

__all__ = ["Game", "GameEntry", "Ply", "games", "load", "new", "register"]
