"""Invaders in a window: the arrow keys or A and D move the cannon, and Space fires."""

from examples.realtime.window import main

from .drawing import ARCADE

if __name__ == "__main__":
    main(ARCADE)
