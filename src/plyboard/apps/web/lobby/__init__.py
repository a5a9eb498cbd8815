"""What the page of `plyboard serve` can ask for: the games on offer, tables, and files."""

from plyboard.apps.web.lobby.lobby import Lobby

__all__ = ["Lobby"]
