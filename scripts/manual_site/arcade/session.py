"""The game that a page is playing. The page calls `start` and `advance` in a web worker."""

from itertools import takewhile
from operator import eq
from typing import Any

from examples.bomberman.drawing import ARCADE as BOMBERMAN
from examples.invaders.drawing import ARCADE as INVADERS
from examples.realtime.arcade import LONGEST_FRAME_MS, Arcade, random_seed, read_seed
from examples.realtime.shapes import Shape
from plyboard import OptionError

from .outlines import outline

ARCADES: dict[str, Arcade[Any]] = {"bomberman": BOMBERMAN, "invaders": INVADERS}


class Session:
    """One game from its start to its end."""

    def __init__(self, arcade: Arcade[Any], seed: int) -> None:
        self.arcade, self.game = arcade, arcade.new_game(seed)
        self.shapes: list[Shape] = []

    def frame(self) -> dict[str, Any]:
        """A frame mostly begins as the last did, so `kept` counts the shapes not sent again."""
        before, self.shapes = self.shapes, list(self.arcade.draw(self.game))
        kept = sum(takewhile(bool, map(eq, before, self.shapes)))
        return {
            "kept": kept,
            "outlines": list(map(outline, self.shapes[kept:])),
            "counters": counters_text(self.arcade, self.game),
            "ending": self.arcade.ending(self.game),
        }


_sessions: dict[str, Session] = {}


def start(name: str, seed_text: str | None) -> dict[str, Any]:
    """Begin a game. A seed that is missing or bad is replaced by a random one."""
    seed, warning = random_seed(), ""
    if seed_text is not None:
        try:
            seed = read_seed(seed_text)
        except OptionError as error:
            warning = f"The seed in the address was not used: {error}."
    _sessions[name] = Session(ARCADES[name], seed)
    return {"seed": seed, "warning": warning, "frame": _sessions[name].frame()}


def advance(name: str, keys: list[tuple[str, bool]], ms: int) -> dict[str, Any] | None:
    """Press or release each key, and let time pass. There is a new frame if a step was made."""
    session = _sessions[name]
    game, before = session.game, session.game.now
    for key, is_down in keys:
        if is_down:
            game.press(key)
        else:
            game.release(key)
    game.tick(min(ms, LONGEST_FRAME_MS))
    return session.frame() if game.now > before else None


def counters_text(arcade: Arcade[Any], game: Any) -> str:
    return " · ".join(f"{name} {count}" for name, count in arcade.counters(game).items())
