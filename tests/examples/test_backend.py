import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

import plyboard
from tests.servers import client, serving


@contextmanager
def backend(folder):
    pytest.importorskip("fastapi")
    env = os.environ | {"PLYBOARD_DATABASE": str(folder / "games.sqlite")}
    app = "examples.backend.app:app"
    command = sys.executable, "-m", "uvicorn", app, "--port", "{port}", "--log-level", "warning"
    with serving(*command, env=env, cwd=Path(__file__).parents[2]) as url, client(url) as http:
        yield http


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with backend(tmp_path_factory.mktemp("backend")) as each:
        yield each


def begin(http, game="chess"):
    made = http.post("/games", json={"game": game}).json()
    path = f"/games/{made['id']}"
    tokens = {
        who: http.post(f"{path}/seats/{who}").json()["token"] for who in made["view"]["players"]
    }
    return path, {who: {"Authorization": f"Bearer {token}"} for who, token in tokens.items()}


@pytest.mark.parametrize("game", plyboard.games())
def test_every_game_is_played(http, game):
    path, seats = begin(http, game)
    view = http.get(path).json()
    for _ in range(4):
        move = {"move": view["legal_moves"][0]["move"], "plies": view["plies"]}
        view = http.post(f"{path}/moves", json=move, headers=seats[view["turn"]]).json()
        assert view["last_ply"]["move"] == move["move"]
    view = http.post(f"{path}/resign", headers=seats[view["turn"]]).json()
    assert view["last_ply"]["action"]["action"] == "resign"


def test_refusals(http):
    path, seats = begin(http)

    def attempt(who, move, plies=0):
        reply = http.post(f"{path}/moves", json={"move": move, "plies": plies}, headers=who)
        return reply.status_code, reply.json().get("reason")

    assert attempt(seats["black"], "e4") == (409, "out-of-turn")
    assert attempt(seats["white"], "e4", plies=2) == (409, "stale")
    assert attempt(seats["white"], "Qh5") == (422, "blocked")
    assert attempt(begin(http)[1]["white"], "e4") == (403, None)
    draw = http.post(f"{path}/actions", json={"action": "agree-draw"}, headers=seats["white"])
    assert draw.status_code == 422
    assert http.post(f"{path}/seats/white").status_code == 409
    assert http.get("/games/none").status_code == 404
    for options in ({"start": "8/8"}, {"seed": 1}, {"name": "x"}):
        assert http.post("/games", json={"game": "chess", "options": options}).status_code == 422
    assert http.get(path).json()["plies"] == 0


def test_racing_clients_leave_exactly_one_move(http):
    for _ in range(5):
        path, seats = begin(http)

        def send(move, path=path, seat=seats["white"]):
            return http.post(
                f"{path}/moves", json={"move": move, "plies": 0}, headers=seat
            ).status_code

        with ThreadPoolExecutor(4) as pool:
            assert sorted(pool.map(send, ["e4", "d4", "c4", "Nf3"])) == [200, 409, 409, 409]
        assert http.get(path).json()["plies"] == 1


def test_a_restart_loses_nothing(tmp_path):
    with backend(tmp_path) as http:
        path, seats = begin(http)
        view = http.post(
            f"{path}/moves", json={"move": "e4", "plies": 0}, headers=seats["white"]
        ).json()
    with backend(tmp_path) as http:
        assert http.get(path).json() == view
        assert (
            http.post(f"{path}/resign", headers=seats["black"]).json()["status"]["winner"]
            == "white"
        )
