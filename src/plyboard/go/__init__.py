"""Go, on boards from 2x2 to 25x25."""

from plyboard.go.game import GoGame
from plyboard.go.layout import from_vertex, handicap_points, to_vertex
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
    "from_vertex",
    "handicap_points",
    "opponent",
    "to_vertex",
]
