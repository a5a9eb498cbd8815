"""Bomberman, in real time on a mutable `Board`. Play it with `python -m examples.bomberman`."""

from .rules import Bomberman

__all__ = ["Bomberman"]
