import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import plyboard
from tests.toys import NimGame, PigGame, TicTacToeGame

# PettingZoo advises on names and on observations that are dicts, as those with a mask must be.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
SOLO = ["match3", "examples/sokoban"]
SHARED = [TicTacToeGame, PigGame, NimGame, *(name for name in plyboard.games() if name not in SOLO)]


@pytest.mark.parametrize("game", SHARED)
def test_pettingzoo_accepts_every_game(game):
    api_test(plyboard.env(game, max_plies=30), num_cycles=60)
    seed_test(lambda: plyboard.env(game, max_plies=20), num_cycles=30)


@pytest.mark.parametrize("game", SOLO)
def test_gymnasium_accepts_solo_games(game, request, monkeypatch, registry):
    monkeypatch.chdir(request.config.rootpath)
    check_env(plyboard.env(game, render_mode="ansi"))


def test_a_promotion_takes_two_squares_and_a_choice():
    env = plyboard.env("chess", start="7k/P7/6K1/8/8/8/8/8 w - - 0 1")
    env.reset()
    seen = env.observe("black")
    assert not seen["action_mask"].any()
    planes = dict(zip(env.planes, seen["observation"][1, 0], strict=True))
    assert (planes["kind=pawn"], planes["owner=0"], planes["owner=1"]) == (1, 0, 1)
    assert list(env.observe("white")["action_mask"].nonzero()[0]) == [8, 22]
    with pytest.raises(plyboard.IllegalMoveError, match="masked"):
        env.step(0)
    env.step(8)
    env.step(0)
    env.step(64 + env.infos["white"]["choices"].index("a7a8r"))
    assert (env.rewards, env.game.last_ply.text) == ({"white": 1, "black": -1}, "a8=R#")


def test_bad_input_gets_our_errors():
    env = plyboard.env("backgammon")
    for attempt in (
        lambda: env.step("24/18"),
        lambda: env.step(None),
        lambda: env.reset(seed=0.5),
        lambda: env.observe("red"),
        lambda: plyboard.env("chess", kinds="pawn"),
        lambda: plyboard.env("backgammon", seed=3),
    ):
        with pytest.raises(plyboard.OptionError):
            attempt()


class WideNim(plyboard.Game):
    name = "wide"

    def __init__(self):
        position = NimGame(sticks=20).position
        wide = type(
            "Wide", (type(position),), {"legal_moves": lambda self: list(range(1, self.sticks + 1))}
        )
        super().__init__(wide(20))


def test_more_choices_than_fit_are_paged():
    env = plyboard.env(WideNim)
    env.reset()
    env.step(20 + 15)
    assert env.infos["red"]["choices"] == ("16", "17", "18", "19", "20")
    env.step(20 + 4)
    assert env.rewards == {"red": 1, "green": -1, "blue": -1}
