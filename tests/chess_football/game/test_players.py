"""The bots as users find them."""

import pickle

from plyboard.chess_football import BOTS, find_bot


def test_look_up():
    theirs = ("claude-tactico", "chatgpt-tactico", "gemini-tikitaka")
    assert tuple(map(find_bot, theirs)) == tuple(find_bot(bot.id) for bot in BOTS) == BOTS
    assert find_bot("nobody") is None
    assert pickle.loads(pickle.dumps(BOTS)) == BOTS
