"""A Go state as text and as a picture."""

from plyboard.go.drawing.look import GoLook
from plyboard.go.drawing.picture import draw
from plyboard.go.drawing.text import diagram

__all__ = ["GoLook", "diagram", "draw"]
