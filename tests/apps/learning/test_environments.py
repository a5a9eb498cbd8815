import copy
import pickle

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard.go.variants import RULE_SETS
from tests.toys import NimGame, PigGame

gymnasium = pytest.importorskip("gymnasium")
check_env = pytest.importorskip("gymnasium.utils.env_checker").check_env
pettingzoo_test = pytest.importorskip("pettingzoo.test")

# PettingZoo advises on names and on observations that are dicts, as those with a mask must be.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
SOLO = ["match3", "examples/sokoban"]
SHARED = [TicTacToeGame, PigGame, NimGame, *(name for name in plyboard.games() if name not in SOLO)]


@pytest.mark.parametrize("game", SHARED)
def test_pettingzoo_accepts_every_game(game):
    used, fresh = (plyboard.env(game, max_plies=30) for _ in range(2))
    pettingzoo_test.api_test(used, num_cycles=60)
    pettingzoo_test.seed_test([used, fresh].pop, num_cycles=30)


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


def test_a_copy_of_an_environment_turns_its_pages_too():
    env = copy.deepcopy(plyboard.env(WideNim))
    assert env.infos["red"]["choices"][-2:] == ("15", "...")
    env.step(20 + 15)
    assert env.infos["red"]["choices"][0] == "16"


def test_an_environment_is_pickled_in_the_middle_of_a_move():
    env = plyboard.env("chess")
    env.step(52)  # The pawn on e2.
    env.last()
    twin = pickle.loads(pickle.dumps(env))
    twin.step(36)
    assert (twin.game.last_ply.text, env.game.last_ply) == ("e4", None)


CENTRE, PASS = 12, 25  # Actions on a Go board of 5x5.


@pytest.mark.parametrize("rules", RULE_SETS)
def test_two_passes_end_an_episode_of_go(rules):
    env = plyboard.env("go", size=5, rules=rules, max_plies=3)
    for action in (CENTRE, PASS, PASS):
        assert not any(env.terminations.values())
        env.step(action)
    rewards = {}
    for agent in env.agent_iter():
        seen, rewards[agent], terminated, truncated, info = env.last()
        assert (terminated, truncated, info["choices"]) == (True, False, ())
        assert not seen["action_mask"].any()
        env.step(None)
    assert rewards == {"black": 1, "white": -1}
    assert plyboard.load(env.game.to_json()).status().winner == "black"


@pytest.mark.parametrize(("rules", "scores"), [("area", (6, 7.5)), ("japanese", (0, 1.5))])
def test_go_is_scored_as_it_stands(rules, scores):
    # White's stone on A3 counts as alive, so Black has six stones and no territory.
    # White has six stones and five points of territory.
    env = plyboard.env("go", start="2bw1/1bbw1/w1bw1/2bw1/2bw1 b", rules=rules, komi=-3.5)
    env.step(PASS)
    env.step(PASS)
    assert env.game.status().scores == scores
    assert env.rewards == {"black": -1, "white": 1}


def test_a_pass_that_is_answered_by_a_stone_ends_nothing():
    env = plyboard.env("go", size=5)
    for action in (PASS, CENTRE, PASS):
        env.step(action)
    assert not any(env.terminations.values())
    assert env.infos["white"]["choices"] == ("pass",)


def test_go_keeps_the_spaces_that_models_were_trained_on():
    env = plyboard.env("go", size=5)
    assert env.action_space("black").n == 5 * 5 + 16
    assert env.observation_space("black")["observation"].shape == (5, 5, 12)
    assert {"state.scoring", "state.accepted"} <= set(env.planes)


@pytest.mark.parametrize("game", SOLO)
def test_action_masks_reach_through_wrappers(game, request, monkeypatch, registry):
    monkeypatch.chdir(request.config.rootpath)
    env = gymnasium.wrappers.RecordEpisodeStatistics(
        gymnasium.wrappers.TimeLimit(plyboard.env(game), 50)
    )
    seen, _ = env.reset(seed=1)
    for _ in range(4):
        mask = env.get_wrapper_attr("action_masks")()  # This is how sb3-contrib asks.
        assert (mask.dtype, mask.shape) == (bool, (env.action_space.n,))
        assert (mask == seen["action_mask"]).all()
        assert env.step(mask.argmin())[-1]["masked"]
        seen, *_, info = env.step(mask.argmax())
        assert not info["masked"]
