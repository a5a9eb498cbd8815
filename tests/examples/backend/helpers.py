"""The example backend as a real server, and its clients."""

import json
import os
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.servers import client, free_port, running

ROOT = Path(__file__).parents[3]


@contextmanager
def server(folder, port=None, app="examples.backend.app:app"):
    """Yields its address and its process. The database is in the folder."""
    pytest.importorskip("fastapi")
    env = os.environ | {"PLYBOARD_DATABASE": str(folder / "games.sqlite")}
    command = sys.executable, "-m", "uvicorn", app, "--port", "{port}", "--log-level", "warning"
    with running(port or free_port(), *command, env=env, cwd=ROOT) as (url, process):
        yield url, process
        process.kill()  # A gentler end would wait for the requests that wait for events.


@contextmanager
def backend(folder, **more):
    with server(folder, **more) as (url, _), client(url) as http:
        yield http


def begin(http, game="chess", **more):
    """The path of a new game, and the headers of each human's seat."""
    made = http.post("/games", json={"game": game, **more}).json()
    path = f"/games/{made['id']}"
    humans = [who for who in made["view"]["players"] if who not in more.get("computers", ())]
    tokens = {who: http.post(f"{path}/seats/{who}").json()["token"] for who in humans}
    return path, {who: {"Authorization": f"Bearer {token}"} for who, token in tokens.items()}


def send_move(http, path, seats, move):
    view = http.get(path).json()
    body = {"move": move, "revision": view["revision"]}
    return http.post(f"{path}/moves", json=body, headers=seats[view["turn"]]).json()


def stored_events(folder, path):
    """A game's rows, read without the server's knowing."""
    with closing(sqlite3.connect(folder / "games.sqlite", timeout=60)) as database:
        query = "SELECT event FROM events WHERE game = ? ORDER BY revision"
        return [json.loads(each) for (each,) in database.execute(query, [path.split("/")[-1]])]
