"""Bomberman in a window: the arrow keys or WASD walk, and Space drops a bomb."""

from examples.realtime.window import main

from .drawing import ARCADE

if __name__ == "__main__":
    main(ARCADE)
