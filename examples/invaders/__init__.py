"""Invaders, in real time on a mutable `Board`. Play it with `python -m examples.invaders`."""

from .rules import Invaders

__all__ = ["Invaders"]
