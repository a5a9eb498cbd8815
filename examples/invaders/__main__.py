"""Invaders in a window: the arrow keys or A and D move the cannon, and Space fires."""

from functools import cache

import pygame

from examples.realtime.window import run
from plyboard import Board, parse_coord

from .rules import COLS, ROWS, SHIELD_HITS, Invaders

WIDTH, HEIGHT = 27, 30  # Of one square, in pixels.
PIXEL = 3

# A sprite is its left half and middle column, a word for each row. The right half mirrors it.
INVADERS = {
    30: ("#f078c8", "#...# .#.## ..### .##.# .#### ..#.# .#..."),
    20: ("#63d2f0", "..### .#### ##.## ##### .#... #.#.# #.#.#"),
    10: ("#f5d76b", ".#... .#### ##..# ##### #.### #.#.. ..##."),
}
SHIP = ("#f0564a", ".....## ...#### .###### ##.##.# .###### ..#...#")
CANNON = ("#f2f0e8", "....# ....# ...## #.### ##### ##### ##..#")
SHOT = ("#ffffff", "# # # # # #")
BOMB = ("#ff9248", "#. .# .# ## .#")


def tile(coord: str) -> pygame.Rect:
    row, col = parse_coord(coord)
    return pygame.Rect(col * WIDTH, row * HEIGHT, WIDTH, HEIGHT)


@cache
def sprite(color: str, half: str) -> pygame.Surface:
    """A sprite is a small board too."""
    rows = [row + row[-2::-1] for row in half.split()]
    dots = Board[str].from_rows(rows, lambda char, _: color if char == "#" else None)
    image = pygame.Surface((dots.cols * PIXEL, dots.rows * PIXEL), pygame.SRCALPHA)
    for _, row, col, dot in dots.squares():
        if dot:
            image.fill(dot, (col * PIXEL, row * PIXEL, PIXEL, PIXEL))
    return image


def draw(screen: pygame.Surface, game: Invaders) -> None:
    def show(coord: str, look: tuple[str, str]) -> None:
        image = sprite(*look)
        screen.blit(image, image.get_rect(center=tile(coord).center))

    screen.fill("#07080f")
    for coord, item in game.board.items():
        if item.name == "shield":
            color = pygame.Color("#07080f").lerp("#5fd67a", item.data / SHIELD_HITS)
            screen.fill(color, tile(coord).inflate(-2, -2))
        else:
            show(coord, SHIP if item.name == "ship" else INVADERS[item.data])
    for bomb in game.bombs:
        show(bomb, BOMB)
    if game.shot:
        show(game.shot, SHOT)
    show(game.cannon, CANNON)


def caption(game: Invaders) -> str:
    return f"Score {game.score}      Wave {game.wave}      Lives {game.lives}"


if __name__ == "__main__":
    run("Invaders", (COLS * WIDTH, ROWS * HEIGHT), Invaders, draw, caption)
