"""Bomberman in a window: the arrow keys or WASD walk, and Space drops a bomb."""

import pygame

from examples.realtime.window import run
from plyboard import Item, parse_coord

from .rules import FIRE_MS, Bomberman, Walker

TILE = 52
GLIDE_MS = 100  # How long a walker is shown on its way between two squares.
INK, PAPER = "#1d2029", "#f7f4ea"


def tile(coord: str) -> pygame.Rect:
    row, col = parse_coord(coord)
    return pygame.Rect(col * TILE, row * TILE, TILE, TILE)


def draw(screen: pygame.Surface, game: Bomberman) -> None:
    for coord, row, col, item in game.board.squares():
        screen.fill("#5da463" if (row + col) % 2 else "#559b5c", tile(coord))
        if item:
            draw_item(screen, tile(coord), item, game.now)
    for coord, ends in game.fire.items():
        shrink = 24 * (1 - (ends - game.now) / FIRE_MS)
        flame = tile(coord).inflate(-shrink, -shrink)
        pygame.draw.rect(screen, "#f2702b", flame, border_radius=14)
        pygame.draw.rect(screen, "#ffdf6b", flame.inflate(-18, -18), border_radius=10)
    for enemy in game.enemies:
        draw_walker(screen, enemy, "#c8459b", game.now)
    draw_walker(screen, game.player, "#3f7fd0", game.now)


def draw_item(screen: pygame.Surface, box: pygame.Rect, item: Item, now: int) -> None:
    x, y = box.center
    if item.name == "wall":
        screen.fill("#434b5c", box)
        pygame.draw.rect(screen, "#69748a", box.inflate(-6, -8).move(0, -2), border_radius=4)
    elif item.name == "crate":
        pygame.draw.rect(screen, "#cf9650", box.inflate(-4, -4), border_radius=4)
        face = box.inflate(-14, -14)
        strut = [face.topleft, face.topright, face.bottomleft, face.bottomright]
        pygame.draw.lines(screen, "#8a5a28", True, strut, 3)
        pygame.draw.rect(screen, "#8a5a28", face, 3)
    elif item.name == "bomb":
        pygame.draw.aacircle(screen, INK, (x, y + 2), 18 + now // 200 % 2 * 2)
        pygame.draw.aacircle(screen, "#ffdf6b", (x + 12, y - 17), 5)
    else:
        pygame.draw.rect(screen, PAPER, box.inflate(-14, -14), border_radius=8)
        if item.name == "more-bombs":
            pygame.draw.aacircle(screen, INK, (x, y), 11)
        elif item.name == "longer-blast":
            screen.fill("#f2702b", (x - 14, y - 4, 28, 8))
            screen.fill("#f2702b", (x - 4, y - 14, 8, 28))
        else:
            arrow = [(x - 11, y - 12), (x + 14, y), (x - 11, y + 12), (x - 4, y)]
            pygame.draw.polygon(screen, "#3f7fd0", arrow)


def draw_walker(screen: pygame.Surface, walker: Walker, color: str, now: int) -> None:
    start, end = (pygame.Vector2(tile(at).center) for at in (walker.came_from, walker.at))
    center = start.lerp(end, min((now - walker.moved) / GLIDE_MS, 1))
    pygame.draw.aacircle(screen, INK, center, 20)
    pygame.draw.aacircle(screen, color, center, 18)
    for side in (-7, 7):
        eye = center + pygame.Vector2(side, -4)
        pygame.draw.aacircle(screen, PAPER, eye, 6)
        pygame.draw.aacircle(screen, INK, eye + (end - start) * 2 / TILE, 3)


def caption(game: Bomberman) -> str:
    return (
        f"Enemies {len(game.enemies)}      Bombs {game.most_bombs}      "
        f"Blast {game.reach}      Speed {game.speed + 1}"
    )


if __name__ == "__main__":
    board = Bomberman().board
    run("Bomberman", (board.cols * TILE, board.rows * TILE), Bomberman, draw, caption)
