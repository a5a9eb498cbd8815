"""Moves and states as chess.com and Vortex Chess write them."""
