"""Moves, actions and states as text, and the words of refusals."""
