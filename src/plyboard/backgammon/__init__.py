"""Backgammon and its variants, as single games, matches and money play."""

from plyboard.backgammon.evaluation import Weights
from plyboard.backgammon.game import BackgammonGame
from plyboard.backgammon.ids import MatchId
from plyboard.backgammon.match import GameResult
from plyboard.backgammon.move import BackgammonDetails, Play, Step
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.turn import HalfTurn
from plyboard.backgammon.variants import PRESETS, VARIANTS, Preset, Rules, Variant

__all__ = [
    "PRESETS",
    "VARIANTS",
    "BackgammonDetails",
    "BackgammonGame",
    "BackgammonPosition",
    "GameResult",
    "HalfTurn",
    "MatchId",
    "Play",
    "Preset",
    "Rules",
    "Step",
    "Variant",
    "Weights",
]
