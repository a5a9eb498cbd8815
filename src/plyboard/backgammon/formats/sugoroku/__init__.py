"""Sugoroku's text records. The settings are the tags, and each line from `game 1` on is a node."""

from plyboard.backgammon.formats.sugoroku.format import SUGOROKU

__all__ = ["SUGOROKU"]
