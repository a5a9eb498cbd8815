"""Live games: what a server puts between a game and its players."""

from plyboard.live.data import LiveEvent, LiveView
from plyboard.live.live_game import LiveGame

__all__ = ["LiveEvent", "LiveGame", "LiveView"]
