import asyncio
import os

from mcp import Client, StdioServerParameters

import plyboard
from tests.seeded import PLYBOARD


async def converse():
    server = StdioServerParameters(
        command=PLYBOARD[0], args=[*PLYBOARD[1:], "mcp"], env=os.environ.copy()
    )
    async with Client(server) as client:

        async def call(tool, fails=False, **arguments):
            result = await client.call_tool(tool, arguments)
            assert bool(result.is_error) == fails, result
            return result.content[0].text

        assert all(tool.description for tool in (await client.list_tools()).tools)
        assert "chess960" in await call("list_games")
        assert "Nf3" in await call("game_rules", game="chess")
        assert (await call("new_game", game="chess")).startswith("game_id: g1\n8 r n b q")
        assert "4 . . . . P" in await call("play", game_id="g1", move="e4")
        refusal = await call("play", fails=True, game_id="g1", move="Qh4")
        assert "blocked" in refusal
        assert "nearest legal moves" in refusal
        assert (await call("legal_moves", game_id="g1", origin="e7")).startswith("e6, e5")
        assert "game_id: g2" in await call("load", save=await call("save", game_id="g1"))
        assert "took back e4" in await call("undo", game_id="g2")
        assert "white won" in await call("play", game_id="g1", move="resign")
        assert "white to play" in await call("view", game_id="g2")
        assert "new_game" in await call("view", fails=True, game_id="g9")
        await call("best_move", fails=True, game_id="g2", seconds=1e9)
        await call("new_game", game="go", options={"size": 3, "komi": 0})
        for move in ("B2", "A1", "pass", "pass"):
            await call("play", game_id="g3", move=move)
        assert "toggle-dead A1" in await call("legal_moves", game_id="g3")
        assert "B+9" in await call("play", game_id="g3", move="toggle-dead a1")
        for name in plyboard.games():
            assert len(await call("game_rules", game=name)) > 1000
            game_id = (await call("new_game", game=name)).split()[1]
            move = await call("best_move", game_id=game_id, level="random")
            assert f"played {move}" in await call("play", game_id=game_id, move=move)


def test_a_client_plays_through_a_real_process():
    asyncio.run(converse())
