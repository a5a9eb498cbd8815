"""A state of chess-football as text and as a picture."""
