"""Backgammon and its variants, as single games, matches and money play."""

from plyboard.backgammon.bot.weights import Weights
from plyboard.backgammon.engine.match import GameResult
from plyboard.backgammon.engine.move import Play, Step
from plyboard.backgammon.game import BackgammonGame
from plyboard.backgammon.notation.details import BackgammonDetails
from plyboard.backgammon.notation.gnu_ids import MatchId
from plyboard.backgammon.position import BackgammonPosition, HalfTurn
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
