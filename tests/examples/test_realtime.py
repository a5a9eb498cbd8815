"""The clock and the window that Bomberman and Invaders share."""

import random
import runpy
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from examples.bomberman import Bomberman
from examples.invaders import Invaders
from examples.realtime.arcade import read_seed
from examples.realtime.clock import KEYS, RealTimeGame
from plyboard import OptionError


def replay(cls, seed, ticks):
    game, keys = cls(seed), random.Random(1)
    for _ in range(20):
        game.press(key := keys.choice(KEYS))
        for ms in ticks:
            game.tick(ms)
        game.release(key)
    return vars(game) | {"random": game.random.state}


@pytest.mark.parametrize("cls", [Bomberman, Invaders])
def test_a_seed_and_the_keys_replay_a_game_at_any_frame_rate(cls):
    assert replay(cls, 1, [200]) == replay(cls, 1, [7, 16, 33, 1, 143]) != replay(cls, 2, [200])


def test_the_latest_key_wins_and_a_tap_is_read_once():
    game = Invaders()
    game.press("left")
    game.press("right")
    game.release("right")
    assert [game.read_key("left", "right") for _ in range(3)] == ["right", "left", "left"]


def test_bad_input_is_refused():
    with pytest.raises(OptionError, match="unknown key"):
        Invaders().press("up")
    with pytest.raises(OptionError, match="back"):
        Invaders().tick(-1)


def test_the_rules_import_no_graphics():
    code = "import sys, examples.bomberman, examples.invaders; sys.exit('pygame' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
    )


@pytest.mark.parametrize("text", ["", "-1", "1.5", "seven", "٧", " 7", "4294967296", "9" * 5000])
def test_a_bad_seed_is_refused(text):
    with pytest.raises(OptionError, match="a seed is a whole number from 0 to 4294967295"):
        read_seed(text)


def test_the_smallest_and_the_largest_seed_are_read():
    assert (read_seed("0"), read_seed("4294967295")) == (0, 2**32 - 1)


def bombed(seed):
    """Bomberman with a bomb that was dropped in the second step."""
    game = Bomberman(seed)
    game.tick(20)
    game.press("fire")
    game.tick(20)
    return game


@pytest.mark.parametrize(
    ("name", "square", "moved"),
    [
        ("bomberman", lambda game: game.player.at, "1|2"),
        ("invaders", lambda game: game.cannon, "19|17"),
    ],
)
def test_the_window_starts_takes_keys_and_closes(name, square, moved, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(sys, "argv", [name, "--seed", "7"])
    games, colors, keys = [], [], iter([pygame.K_SPACE, pygame.K_d, pygame.K_ESCAPE])
    tick = RealTimeGame.tick
    monkeypatch.setattr(RealTimeGame, "tick", lambda game, ms: (games.append(game), tick(game, 20)))

    def after_each_frame():
        assert pygame.display.get_caption()[0] == f"{name.title()}, seed 7"
        screen = pygame.display.get_surface()
        colors.append(len({tuple(screen.get_at((x, 170))) for x in range(screen.get_width())}))
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=next(keys)))

    monkeypatch.setattr(pygame.display, "flip", after_each_frame)
    runpy.run_module(f"examples.{name}", run_name="__main__")
    assert square(games[-1]) == moved
    assert games[-1].board == {"bomberman": bombed, "invaders": Invaders}[name](7).board
    assert min(colors) > 1
    assert not pygame.display.get_init()
