"""The arena: many games between two players, on any number of workers."""

from plyboard.apps.arena.matches import match
from plyboard.apps.arena.standings import MatchGame, MatchResult

__all__ = ["MatchGame", "MatchResult", "match"]
