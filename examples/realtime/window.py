"""A pygame window that feeds keys and time to a `RealTimeGame`, and knows none of its rules."""

from argparse import ArgumentParser

import pygame

from plyboard import OptionError

from .arcade import LONGEST_FRAME_MS, Arcade, G, random_seed, read_seed
from .shapes import DOT, Box, Disc, Polygon, Shape, Sprite, dots

BAR = 44  # The height of the line of text above the board, in pixels.
BINDINGS = {
    **dict.fromkeys((pygame.K_UP, pygame.K_w), "top"),
    **dict.fromkeys((pygame.K_DOWN, pygame.K_s), "bottom"),
    **dict.fromkeys((pygame.K_LEFT, pygame.K_a), "left"),
    **dict.fromkeys((pygame.K_RIGHT, pygame.K_d), "right"),
    pygame.K_SPACE: "fire",
}


def main(arcade: Arcade[G]) -> None:
    """Read the command line, and play."""
    parser = ArgumentParser(description=f"Play {arcade.title} in a window.")
    parser.add_argument("--seed", help="a whole number; the same seed gives the same game")
    text = parser.parse_args().seed
    try:
        seed = None if text is None else read_seed(text)
    except OptionError as error:
        parser.error(str(error))
    run(arcade, seed)


def run(arcade: Arcade[G], seed: int | None = None) -> None:
    """Play until the window is closed or Escape is pressed. Enter restarts a finished game."""
    pygame.display.init()
    pygame.font.init()
    width, height = arcade.size
    screen = pygame.display.set_mode((width, BAR + height))
    field = screen.subsurface((0, BAR), arcade.size)
    font, clock, game = pygame.font.Font(None, 30), pygame.time.Clock(), start(arcade, seed)
    while True:
        for event in pygame.event.get():
            pressed = event.key if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT or pressed == pygame.K_ESCAPE:
                pygame.quit()
                return
            if pressed == pygame.K_RETURN and game.status.is_over:
                game = start(arcade, seed)
            elif pressed in BINDINGS:
                game.press(BINDINGS[event.key])
            elif event.type == pygame.KEYUP and event.key in BINDINGS:
                game.release(BINDINGS[event.key])
        game.tick(min(clock.tick(60), LONGEST_FRAME_MS))
        for shape in arcade.draw(game):
            paint(field, shape)
        counters = (f"{name} {count}" for name, count in arcade.counters(game).items())
        write(screen, font, "      ".join(counters), BAR // 2)
        if ending := arcade.ending(game):
            write(field, font, f"{ending} Press Enter to play again.", height // 2)
        pygame.display.flip()


def start(arcade: Arcade[G], seed: int | None) -> G:
    """A new game. The window's title shows its seed, which is random unless one is given."""
    seed = random_seed() if seed is None else seed
    pygame.display.set_caption(f"{arcade.title}, seed {seed}")
    return arcade.new_game(seed)


def paint(surface: pygame.Surface, shape: Shape) -> None:
    match shape:
        case Box(color, x, y, width, height, corner):
            box = (x - width / 2, y - height / 2, width, height)
            pygame.draw.rect(surface, color, box, border_radius=round(corner))
        case Disc(color, x, y, radius):
            pygame.draw.aacircle(surface, color, (x, y), radius)
        case Polygon(color, x, y, points):
            pygame.draw.polygon(surface, color, [(x + right, y + down) for right, down in points])
        case Sprite(color, x, y, half):
            for right, down in dots(half):
                surface.fill(color, (x + right, y + down, DOT, DOT))


def write(surface: pygame.Surface, font: pygame.font.Font, text: str, y: int) -> None:
    """A centred line of text on a dark band."""
    surface.fill("#161a23", (0, y - BAR // 2, surface.get_width(), BAR))
    image = font.render(text, True, "#f2f0e8")
    surface.blit(image, image.get_rect(center=(surface.get_width() // 2, y)))
