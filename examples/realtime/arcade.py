"""What a window or a web page needs to know to show a real-time game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from plyboard import OptionError, RandomSource

from .clock import RealTimeGame
from .shapes import Shape

G = TypeVar("G", bound=RealTimeGame)

LONGEST_FRAME_MS = 100  # After a hiccup the game pauses, rather than running on unseen.
LARGEST_SEED = 2**32 - 1  # A `RandomSource` keeps 32 bits, so larger seeds bring no new games.


@dataclass(frozen=True)
class Arcade(Generic[G]):
    """A game's rules, with its picture and its words."""

    title: str
    size: tuple[int, int]  # The width and height of a frame, in pixels.
    new_game: Callable[[int], G]  # It takes the seed.
    draw: Callable[[G], Iterable[Shape]]  # The shapes of a frame, from back to front.
    counters: Callable[[G], Mapping[str, int]]  # The score and the like, by name.
    endings: Mapping[str, str]  # A sentence for each `status.reason`.

    def ending(self, game: G) -> str | None:
        """How the game has ended, if it has."""
        return self.endings[game.status.reason] if game.status.reason else None


def read_seed(text: str) -> int:
    """The seed that a person has typed."""
    is_number = text.isascii() and text.isdigit() and len(text) <= len(str(LARGEST_SEED))
    if not is_number or int(text) > LARGEST_SEED:
        raise OptionError(f"a seed is a whole number from 0 to {LARGEST_SEED}, not {text[:40]!r}")
    return int(text)


def random_seed() -> int:
    """A seed that is short enough to pass on to a friend."""
    return RandomSource().randrange(1_000_000)
