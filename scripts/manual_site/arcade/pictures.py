"""Frames of the real-time games as SVG: the first one for the page, and one for the manual."""

from .outlines import as_svg
from .session import ARCADES

SEED = 7
PIXELS = 560
# What is played before the manual's picture: a key, or none, and for how many milliseconds.
PLAYED: dict[str, list[tuple[str | None, int]]] = {
    "bomberman": [("right", 400), ("fire", 20), ("left", 500), ("bottom", 200), (None, 1780)],
    "invaders": [("fire", 6000), ("right", 400), ("fire", 6000), ("left", 160), ("fire", 4400)],
}


def first_frame(name: str) -> str:
    arcade = ARCADES[name]
    return as_svg(arcade.draw(arcade.new_game(SEED)), arcade.size, arcade.title, PIXELS)


def manual_picture(name: str) -> str:
    arcade = ARCADES[name]
    game = arcade.new_game(SEED)
    for key, ms in PLAYED[name]:
        if key:
            game.press(key)
        game.tick(ms)
        if key:
            game.release(key)
    return as_svg(arcade.draw(game), arcade.size, f"A game of {arcade.title}", PIXELS)
