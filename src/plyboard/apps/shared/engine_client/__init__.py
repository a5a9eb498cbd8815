"""Other programs as players, over UCI or GTP."""

from plyboard.apps.shared.engine_client.engine import Engine

__all__ = ["Engine"]
