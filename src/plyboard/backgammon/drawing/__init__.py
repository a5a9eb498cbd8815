"""A backgammon state as a text diagram and as a picture."""
