"""The three bots and the search."""

import pickle

import pytest

from plyboard.chess_football import BOTS, ChessFootballGame, find_bot
from tests.chess_football.pitches import pitch, play
from tests.chess_football.traces import TRACES, new_game


def turn(game, choose):
    """The details of each action of one turn."""
    made = [game.play(choose(game)).details]
    while not made[-1].turn_ended:
        made.append(game.play(choose(game)).details)
    return made


def strong(game):
    return game.best_move(seed=1)


@pytest.mark.parametrize("bot", BOTS)
def test_a_plan_is_one_whole_legal_turn(bot):
    for trace in TRACES:
        game = new_game(trace)
        for action, *_ in trace["steps"][:50]:
            position, ends = game.position, []
            for move in bot.plan(position):
                ends.append(position.describe(move).turn_ended)
                position = position.after(move)
            assert ends == [False] * (len(ends) - 1) + [True]
            if action != "kickoff":
                game.play(action)
            if game.status().is_over:
                assert (bot.plan(game.position), bot(game)) == ((), None)


@pytest.mark.parametrize("bot", BOTS)
def test_common_priorities(bot):
    assert str(bot(pitch("RE5", "E5"))) == "E5>E11"
    assert str(bot(pitch("RA5 BC7 rE5", "E5"))) == "C7-E5"
    game = pitch("RA4 rE5", "E5")
    assert str(bot(game)) == "A4-E4"
    assert bot(pitch("rE5", "E5")).origin == "10|4"
    game = pitch("RA5", "E2")
    play(game, "end end")
    assert str(bot(game)).startswith("E2>")


def test_the_styles_differ():
    games = [pitch("BC4 NF7", "C4") for _ in BOTS]
    direct, cautious, passing = (turn(game, bot) for game, bot in zip(games, BOTS, strict=True))
    assert (direct[0].kind, direct[0].piece) == ("move", "bishop")
    assert sum(did.kind == "pass" for did in cautious) <= 1
    assert (passing[0].kind, passing[0].target) == ("pass", "5|5")


def test_look_up():
    theirs = ("claude-tactico", "chatgpt-tactico", "gemini-tikitaka")
    assert tuple(map(find_bot, theirs)) == tuple(find_bot(bot.id) for bot in BOTS) == BOTS
    assert find_bot("nobody") is None
    assert pickle.loads(pickle.dumps(BOTS)) == BOTS


def test_strong_finds_a_goal_of_five_actions():
    # The tackler cannot shoot, and only the knight can get past the wall round the king.
    game = pitch("RA1 BB7 NC7 rA6 bD10 bE10 bF10 nD11 nF11 nD12 nE12 nF12", "A6")
    assert turn(game, strong)[-1].kind == "goal"


def test_strong_does_not_leave_the_queen_to_be_tackled_at_kick_off():
    game = ChessFootballGame()
    turn(game, strong)
    assert "goal" not in [did.kind for did in turn(game, strong)]


def test_strong_stops_a_shot():
    game = pitch("RA4 rE9", "E9", action_points=1)
    turn(game, strong)
    assert "goal" not in [game.position.describe(move).kind for move in game.legal_moves()]


@pytest.mark.parametrize(
    "limits", [{"level": "easy"}, {"level": "medium"}, {"depth": 1}, {"seconds": 0}]
)
def test_a_seed_repeats_a_legal_move(limits):
    game = ChessFootballGame()
    assert game.best_move(seed=3, **limits) == game.best_move(seed=3, **limits)
    assert game.is_legal(game.best_move(**limits))
