"""Moves and states as text, and the words of refusals."""
