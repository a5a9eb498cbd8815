import http.client
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard.apps.web import lobby as lobbies
from plyboard.apps.web.server import MAX_REQUEST_SIZE, Server
from tests.servers import client


@pytest.fixture(scope="module")
def server():
    with Server(lobbies.Lobby(), 0) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def web(server):
    with client(server.url) as each:
        yield each


def new_table(web, **more):
    return web.post("/api/new", json={"game": "chess", **more}).json()["table"]


def test_only_its_own_page_is_served(web, server):
    assert server.server_address[0] == "127.0.0.1"
    assert web.get("/").status_code == 200
    assert web.get("/", headers={"Host": "elsewhere.invalid"}).status_code == 403
    assert (
        web.post(
            "/api/gallery", json={}, headers={"Origin": "http://elsewhere.invalid"}
        ).status_code
        == 403
    )
    assert (
        web.post("/api/gallery", content="{}", headers={"Content-Type": "text/plain"}).status_code
        == 415
    )


@pytest.mark.parametrize(
    ("method", "path", "length", "status"),
    [
        ("GET", "/../server.py", 0, 404),
        ("GET", "/%2e%2e/host.py", 0, 404),
        ("POST", "/api/new", MAX_REQUEST_SIZE + 1, 413),
        ("POST", "/api/new", -1, 411),
    ],
)
def test_other_files_and_large_requests_are_refused(server, method, path, length, status):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request(method, path, headers={"Content-Length": str(length)})
    assert connection.getresponse().status == status
    connection.close()


@pytest.mark.parametrize(
    "request_",
    [
        {"game": "examples/reversi.py"},
        {"game": "chess", "players": {"black": "uci:true"}},
        {"game": "chess", "players": {"green": "easy"}},
        {"game": "chess", "seconds": 1e6},
        {"game": "chess", "options": []},
        {"table": []},
        [],
    ],
)
def test_a_request_names_no_path_code_or_endless_work(web, request_):
    assert web.post("/api/new", json=request_).status_code == 400


@pytest.mark.parametrize(
    "message",
    [
        {},
        {"type": "click", "coord": 3},
        {"type": "click", "coord": "6|4", "clicked": 7},
        {"type": "show", "at": "x"},
        {"type": "show", "look": {"theme": []}},
        {"type": "show", "look": {"size": 9}},
        {"type": "act", "action": {"action": "agree-draw"}},
        {"type": "act", "action": {"action": "resign", "player": "black"}},
    ],
)
def test_bad_messages_change_nothing(web, message):
    table = new_table(web, players={"black": "easy"})
    reply = web.post("/api/board", json={"table": table, "version": 0, **message}).json()
    assert (bool(reply["error"]), reply["view"]["plies"]) == (True, 0)


def test_two_tabs_make_one_move_and_get_one_reply(web):
    table = new_table(web, players={"black": "easy"})

    def send(message):
        return web.post("/api/board", json={"table": table, **message}).json()

    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(send, [{"type": "play", "move": m, "version": 0} for m in ("e4", "d4")])
        assert sorted(each.get("error", {}).get("reason", "") for each in replies) == ["", "stale"]
        assert (
            send({"type": "play", "move": "e5", "version": 1})["error"]["reason"] == "out-of-turn"
        )
        list(pool.map(send, [{"type": "think", "version": 1}] * 4))
    assert send({"type": "show"})["view"]["plies"] == 2


def test_files_come_over_one_connection_and_only_when_they_have_changed(server):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request("GET", "/board.js")
    first, socket = connection.getresponse(), connection.sock
    assert b"ply-board" in first.read()
    for path, status in (("/board.js", 304), ("/dom.js", 200)):
        connection.request("GET", path, headers={"If-None-Match": first.headers["ETag"]})
        reply = connection.getresponse()
        assert (reply.status, bool(reply.read()), connection.sock) == (
            status,
            status == 200,
            socket,
        )
    connection.close()


def test_a_file_may_be_larger_than_another_request(web):
    text = f'[Event "A"]\n\n1. e4 {{{"x" * (MAX_REQUEST_SIZE // 50)}}} *\n\n' * 50
    headers = {"Content-Type": "application/octet-stream"}
    assert "table" in web.post("/api/open?a.pgn", content=text, headers=headers).json()


@pytest.mark.crashes
def test_a_broken_game_is_told_of_and_spoils_no_other(web, registry, caplog):
    class Broken(TicTacToeGame):
        name = "broken"

        def __init__(self):
            raise KeyError("a slip")

    plyboard.register(Broken)
    cards = {card["name"]: card for card in web.post("/api/gallery", json={}).json()["games"]}
    assert cards["broken"]["fault"] == "KeyError: 'a slip'"
    assert "<svg" in cards["chess"]["pictures"]["dark"]
    for route in ("setup", "new"):
        caplog.clear()
        reply = web.post(f"/api/{route}", json={"game": "broken"}).json()
        assert reply["error"] == {"message": "KeyError: 'a slip'", "reason": "crash"}
        assert 'raise KeyError("a slip")' in caplog.text
