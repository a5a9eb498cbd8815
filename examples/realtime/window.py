"""A pygame window that feeds keys and time to a `RealTimeGame`, and knows none of its rules."""

from collections.abc import Callable
from typing import TypeVar

import pygame

from .clock import RealTimeGame

G = TypeVar("G", bound=RealTimeGame)

BAR = 44  # The height of the line of text above the board, in pixels.
LONGEST_FRAME_MS = 100  # After a hiccup the game pauses, rather than running on unseen.
BINDINGS = {
    **dict.fromkeys((pygame.K_UP, pygame.K_w), "top"),
    **dict.fromkeys((pygame.K_DOWN, pygame.K_s), "bottom"),
    **dict.fromkeys((pygame.K_LEFT, pygame.K_a), "left"),
    **dict.fromkeys((pygame.K_RIGHT, pygame.K_d), "right"),
    pygame.K_SPACE: "fire",
}


def run(
    title: str,
    size: tuple[int, int],
    new_game: Callable[[], G],
    draw: Callable[[pygame.Surface, G], None],
    caption: Callable[[G], str],
) -> None:
    """Play until the window is closed or Escape is pressed. Enter restarts a finished game."""
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption(title)
    screen = pygame.display.set_mode((size[0], BAR + size[1]))
    field = screen.subsurface((0, BAR), size)
    font, clock, game = pygame.font.Font(None, 30), pygame.time.Clock(), new_game()
    while True:
        for event in pygame.event.get():
            pressed = event.key if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT or pressed == pygame.K_ESCAPE:
                pygame.quit()
                return
            if pressed == pygame.K_RETURN and game.status.is_over:
                game = new_game()
            elif pressed in BINDINGS:
                game.press(BINDINGS[event.key])
            elif event.type == pygame.KEYUP and event.key in BINDINGS:
                game.release(BINDINGS[event.key])
        game.tick(min(clock.tick(60), LONGEST_FRAME_MS))
        screen.fill("#161a23")
        draw(field, game)
        write(screen, font, caption(game), BAR // 2)
        if game.status.is_over:
            ending = f"You {game.status.state}: {game.status.reason}. Press Enter to play again."
            write(field, font, ending, size[1] // 2)
        pygame.display.flip()


def write(surface: pygame.Surface, font: pygame.font.Font, text: str, y: int) -> None:
    """A centred line of text on a dark band."""
    surface.fill("#161a23", (0, y - BAR // 2, surface.get_width(), BAR))
    image = font.render(text, True, "#f2f0e8")
    surface.blit(image, image.get_rect(center=(surface.get_width() // 2, y)))
