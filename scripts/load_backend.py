#!/usr/bin/env python3
"""Play many games at once on the example backend, and print its rate and its delays.

It starts a server of its own on loopback, with a new database, and takes no address. Each game is
seeded random chess on a clock. A move is posted by one client while the opponent waits for events.
"""

import argparse
import asyncio
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import aiohttp

import plyboard

ROOT = Path(__file__).parents[1]
LONGEST_RUN = 600  # Seconds.


class Table(NamedTuple):
    path: str
    headers: list[dict[str, str]]  # Those of White, and of Black.
    moves: list[str]


class Delay(NamedTuple):
    """The seconds from sending a move until its sender, and the opponent, have heard of it."""

    reply: float
    delivery: float


@contextmanager
def server(workers: int) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "uvicorn", "examples.backend.app:app", "--log-level=warning"]
    command += [f"--port={port}", f"--workers={workers}", "--timeout-keep-alive=600"]
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"PLYBOARD_DATABASE": f"{folder}/games.sqlite"}
        with subprocess.Popen(command, cwd=ROOT, env=env) as process:
            try:
                yield f"http://127.0.0.1:{port}"
            finally:
                process.terminate()


def random_moves(seed: int, plies: int) -> list[str]:
    game, rng = plyboard.new("chess"), random.Random(seed)
    while len(game.history) < plies and not game.status().is_over:
        game.play(rng.choice(game.legal_moves()))
    return [str(ply.move) for ply in game.history]


async def call(http: aiohttp.ClientSession, method: str, path: str, **more: Any) -> Any:
    async with http.request(method, path, raise_for_status=True, **more) as response:
        return await response.json()


async def wait_until_up(http: aiohttp.ClientSession) -> None:
    while True:
        with suppress(aiohttp.ClientConnectionError):
            await call(http, "GET", "/games")
            return
        await asyncio.sleep(0.2)


async def sit_down(http: aiohttp.ClientSession, moves: list[str]) -> Table:
    made = await call(http, "POST", "/games", json={"game": "chess", "clock": "900+10"})
    path = f"/games/{made['id']}"
    seats = [await call(http, "POST", f"{path}/seats/{who}") for who in ("white", "black")]
    return Table(path, [{"Authorization": f"Bearer {seat['token']}"} for seat in seats], moves)


async def play(http: aiohttp.ClientSession, table: Table, pause: float) -> list[Delay]:
    async def delivery(revision: int) -> float:
        while not await call(http, "GET", f"{table.path}/events?after={revision}"):
            pass
        return time.perf_counter()

    delays, rng = [], random.Random("".join(table.moves))
    for ply, move in enumerate(table.moves):
        revision = ply + 1  # The start is revision 1.
        opponent = asyncio.create_task(delivery(revision))
        await asyncio.sleep(rng.uniform(0, 2 * pause))
        sent, body = time.perf_counter(), {"move": move, "revision": revision}
        await call(http, "POST", f"{table.path}/moves", json=body, headers=table.headers[ply % 2])
        delays.append(Delay(time.perf_counter() - sent, await opponent - sent))
    return delays


async def measure(url: str, games: int, plies: int, pause: float) -> None:
    scripts = [random_moves(seed, plies) for seed in range(games)]
    session = aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0))
    async with asyncio.timeout(LONGEST_RUN), session as http:
        await wait_until_up(http)
        tables = [await sit_down(http, moves) for moves in scripts]
        began = time.perf_counter()
        by_game = await asyncio.gather(*(play(http, table, pause) for table in tables))
        seconds = time.perf_counter() - began
    delays = [delay for game in by_game for delay in game]
    print(f"{games} games, {len(delays):,} moves, {len(delays) / seconds:,.0f} moves a second")
    for name, values in zip(Delay._fields, zip(*delays, strict=True), strict=True):
        median, slow = statistics.median(values), statistics.quantiles(values, n=100)[98]
        print(f"{name}: median {median * 1000:,.0f} ms, 99th percentile {slow * 1000:,.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, choices=range(1, 401), metavar="1..400")
    parser.add_argument("--plies", type=int, default=40, choices=range(2, 201), metavar="2..200")
    parser.add_argument("--pause", type=float, default=0, help="the mean seconds of thought a move")
    parser.add_argument("--workers", type=int, default=1, choices=range(1, 9), metavar="1..8")
    given = parser.parse_args()
    with server(given.workers) as address:
        asyncio.run(measure(address, given.games, given.plies, given.pause))
