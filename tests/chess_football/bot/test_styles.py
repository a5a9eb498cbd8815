"""How the three bots play."""

import pytest

from plyboard.chess_football import BOTS
from tests.chess_football.helpers import pitch, play, turn
from tests.chess_football.traces import TRACES, new_game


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
