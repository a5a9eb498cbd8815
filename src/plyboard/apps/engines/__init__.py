"""UCI and GTP, both ways: other programs as players, and our players as programs."""

from plyboard.apps.engines.engine import Engine

__all__ = ["Engine"]
