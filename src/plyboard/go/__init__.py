"""Go, on boards from 2x2 to 25x25."""

from plyboard.go.game import GoGame
from plyboard.go.layout import from_square, handicap_points, to_square
from plyboard.go.move import GoDetails, GoMove
from plyboard.go.position import GoGroup, GoPosition
from plyboard.go.scoring import GoScore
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
