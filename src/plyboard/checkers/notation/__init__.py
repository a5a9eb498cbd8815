"""Moves and states as text, the details of a move, and the words of refusals."""
