"""The end of a game of Go with a seki, through the ways in that need no browser."""

import asyncio
import io

from plyboard.apps.engines.gtp_server import GtpServer
from plyboard.apps.mcp.tools import Tools
from plyboard.go import GoGame
from tests.go.helpers import SEKI


def test_an_agent_that_follows_best_move_gets_the_seki_marked():
    tools = Tools()
    tools.new_game("go", {"start": f"{SEKI} b - 0 0 scoring", "rules": "japanese", "komi": 0})
    for expected in ["suggest-dead", "accept", "accept"]:
        assert asyncio.run(tools.best_move("g1", "easy")) == expected
        tools.play("g1", expected)
    assert '"toggle-seki"' in tools.save("g1")


def test_the_gtp_engine_names_the_stones_in_seki():
    game, output = GoGame(start=SEKI), io.StringIO()
    stones = [f"play {stone.owner} {game.to_square(at)}" for at, stone in game.board.items()]
    GtpServer("easy", output).run(["boardsize 9", *stones, "final_status_list seki"])
    named = output.getvalue().rpartition("=")[2].split()
    assert sorted(named) == ["A8", "B8", "B9", "C8", "D8", "D9", "E8", "F8", "F9"]
