"""Match-3: swap two gems to make a run, and watch the cascade."""

from plyboard.match3.engine.move import Match3Move
from plyboard.match3.game import Match3Game
from plyboard.match3.notation.details import Match3Details, Match3Step
from plyboard.match3.position import Match3Position

__all__ = ["Match3Details", "Match3Game", "Match3Move", "Match3Position", "Match3Step"]
