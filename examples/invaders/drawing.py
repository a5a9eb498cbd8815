"""What Invaders looks like, as shapes that the window and the web page both paint."""

from collections.abc import Iterator

from examples.realtime.arcade import Arcade
from examples.realtime.shapes import Box, Shape, Sprite
from plyboard import parse_coord

from .rules import COLS, ROWS, Invaders

TILE_WIDTH, TILE_HEIGHT = 27, 30
WIDTH, HEIGHT = COLS * TILE_WIDTH, ROWS * TILE_HEIGHT
SHIELD_COLORS = {3: "#5fd67a", 2: "#429156", 1: "#244d33"}  # By the hits that it can still take.

# The colour and the left half of each sprite. The invaders are listed by their points.
INVADERS = {
    30: ("#f078c8", "#...# .#.## ..### .##.# .#### ..#.# .#..."),
    20: ("#63d2f0", "..### .#### ##.## ##### .#... #.#.# #.#.#"),
    10: ("#f5d76b", ".#... .#### ##..# ##### #.### #.#.. ..##."),
}
SHIP = ("#f0564a", ".....## ...#### .###### ##.##.# .###### ..#...#")
CANNON = ("#f2f0e8", "....# ....# ...## #.### ##### ##### ##..#")
SHOT = ("#ffffff", "# # # # # #")
BOMB = ("#ff9248", "#. .# .# ## .#")


def center(coord: str) -> tuple[float, float]:
    row, col = parse_coord(coord)
    return (col + 0.5) * TILE_WIDTH, (row + 0.5) * TILE_HEIGHT


def sprite(coord: str, look: tuple[str, str]) -> Sprite:
    color, half = look
    return Sprite(color, *center(coord), half)


def draw(game: Invaders) -> Iterator[Shape]:
    yield Box("#07080f", WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT)
    for coord, item in game.board.items():
        if item.name == "shield":
            yield Box(SHIELD_COLORS[item.data], *center(coord), TILE_WIDTH - 2, TILE_HEIGHT - 2)
        else:
            yield sprite(coord, SHIP if item.name == "ship" else INVADERS[item.data])
    for bomb in game.bombs:
        yield sprite(bomb, BOMB)
    if game.shot:
        yield sprite(game.shot, SHOT)
    yield sprite(game.cannon, CANNON)


def counters(game: Invaders) -> dict[str, int]:
    return {"Score": game.score, "Wave": game.wave, "Lives": game.lives}


ENDINGS = {
    "destroyed": "Game over: your last cannon was hit.",
    "invaded": "Game over: the invaders have landed.",
}
ARCADE = Arcade("Invaders", (WIDTH, HEIGHT), Invaders, draw, counters, ENDINGS)
