"""Go, on boards from 2x2 to 25x25."""

from plyboard.go.engine.groups import GoGroup
from plyboard.go.engine.handicap import handicap_points
from plyboard.go.engine.layout import from_square, to_square
from plyboard.go.engine.move import GoMove
from plyboard.go.engine.scoring import GoScore
from plyboard.go.game.game import GoGame
from plyboard.go.notation.details import GoDetails
from plyboard.go.position.position import GoPosition
from plyboard.go.variants import opponent

__all__ = [
    "GoDetails",
    "GoGame",
    "GoGroup",
    "GoMove",
    "GoPosition",
    "GoScore",
    "from_square",
    "handicap_points",
    "opponent",
    "to_square",
]
