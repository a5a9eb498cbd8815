import hashlib
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import plyboard
from tests.examples.backend.helpers import backend, begin, send_move, stored_events
from tests.servers import eventually

GATED = "tests.examples.backend.gated_app:app"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("backend")


@pytest.fixture(scope="module")
def http(folder):
    with backend(folder) as each:
        yield each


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


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("moves", '{"move": "e4", "plies": NaN}'),
        ("moves", '{"move": "e4", "revision": 1e999}'),
        ("moves", r'{"move": "\ud800", "plies": 0}'),
        ("moves", r'{"move": {"\ud800": 5}, "plies": 0}'),
        ("moves", '{"move": "e4"}'),
        ("moves", '{"move": '),
        ("actions", r'{"action": "\udc00", "args": [NaN]}'),
        ("offers", r'{"kind": "\ud800"}'),
        ("answers", '{"accept": NaN}'),
        ("board", r'{"type": "play", "move": "\ud800"}'),
        ("board", "[]"),
        (None, r'{"game": "\ud800"}'),
        (None, r'{"game": "match3", "options": {"kinds": ["a", "b", "c", "\ud800"]}}'),
        (None, '{"game": "go", "options": {"komi": NaN}}'),
        (None, '{"game": "chess", "clock": "soon"}'),
        (None, '{"game": "chess", "computers": {"red": "easy"}}'),
        (None, '{"game": "chess", "computers": {"black": "uci:stockfish"}}'),
        (None, '{"game": "match3", "computers": {"player": "easy"}}'),
    ],
)
def test_a_bad_body_gets_422(http, route, body):
    path, seats = begin(http)
    headers = seats["white"] | {"Content-Type": "application/json"}
    reply = http.post(f"{path}/{route}" if route else "/games", content=body, headers=headers)
    assert (reply.status_code, reply.json()["reason"]) == (422, "bad-request")


def test_offers_a_takeback_and_the_record(http):
    path, seats = begin(http, clock="900+10")
    seen = send_move(http, path, seats, "e4")
    http.post(f"{path}/offers", json={"kind": "takeback"}, headers=seats["white"])
    assert http.post(f"{path}/answers", json={"accept": True}, headers=seats["white"]).is_error
    http.post(f"{path}/answers", json={"accept": True}, headers=seats["black"])
    send_move(http, path, seats, "d4")
    for key in ("revision", "plies"):
        late = http.post(
            f"{path}/moves", json={"move": "e5", key: seen[key]}, headers=seats["black"]
        )
        assert late.json()["reason"] == "stale"
    assert send_move(http, path, seats, "Qd5")["squares"]["blocker"] == ["1|3"]
    assert http.get(f"{path}/record").status_code == 409
    http.post(f"{path}/resign", headers=seats["black"])
    assert '[TimeControl "900+10"]' in http.get(f"{path}/record").text
    events = http.get(f"{path}/events").json()
    kinds = ["start", "move", "offer", "takeback", "move", "action"]
    assert [event["type"] for event in events] == kinds
    assert http.get(f"{path}/events", params={"after": -1}).status_code == 422


def test_clocks_wait_for_every_seat(http):
    path = "/games/" + http.post("/games", json={"game": "chess", "clock": "900"}).json()["id"]
    seats = {
        "white": {"Authorization": f"Bearer {http.post(f'{path}/seats/white').json()['token']}"}
    }
    assert send_move(http, path, seats, "e4")["reason"] == "not-started"
    assert http.get(f"{path}/seats").json() == {"white": "human", "black": None}
    http.post(f"{path}/seats/black")
    assert http.get(path).json()["clocks"]["white"]["is_running"]


@pytest.mark.parametrize("game", ["chess", "backgammon", "chess_football", "four_player_chess"])
def test_computers_move_and_answer(http, game):
    *others, human = plyboard.new(game).players
    path, seats = begin(http, game, clock="900", computers=dict.fromkeys(others, "easy"))

    def view_when(condition):
        return eventually(lambda: condition(view := http.get(path).json()) and view)

    while not {move["player"] for move in view_when(lambda v: v["turn"] == human)["moves"]} >= {
        *others
    }:
        send_move(http, path, seats, http.get(path).json()["legal_moves"][0]["move"])
    for kind, state in (("draw", "playing"), ("abort", "aborted")):
        http.post(f"{path}/offers", json={"kind": kind}, headers=seats[human]).raise_for_status()
        assert view_when(lambda view: not view["offers"])["status"]["state"] == state


def test_a_replay_and_a_thought_hold_no_other_game_up_and_a_bad_token_starts_no_replay(tmp_path):
    with backend(tmp_path, app=GATED) as http, ThreadPoolExecutor() as pool:
        for gate in ("thought", "replay"):
            (tmp_path / gate).touch()
        made = http.post("/games", json={"game": "gated", "computers": {"x": "strong"}}).json()
        slow = f"/games/{made['id']}"
        stranger = {"Authorization": "Bearer nobody"}
        for route, body in (("moves", {"move": "1|1", "plies": 0}), ("board", {"type": "show"})):
            assert http.post(f"{slow}/{route}", json=body, headers=stranger).status_code == 403
        assert not (tmp_path / "reached replay").exists()
        joining = pool.submit(http.post, f"{slow}/seats/o")
        for gate in ("replay", "thought"):
            eventually((tmp_path / f"reached {gate}").exists)
            assert send_move(http, *begin(http), "e4")["plies"] == 1
            if gate == "thought":
                assert (joining.result().status_code, http.get(slow).json()["plies"]) == (201, 0)
            (tmp_path / gate).unlink()
        eventually(lambda: http.get(slow).json()["plies"] == 1)


def test_two_processes_on_one_database_leave_exactly_one_move(http, folder):
    one = http
    with backend(folder) as other, ThreadPoolExecutor(4) as pool:
        path, seats = begin(one, "go")
        for plies in range(20):
            view = other.get(path).json()

            def send(http, move, view=view):
                body = {"move": move["move"], "revision": view["revision"]}
                return http.post(
                    f"{path}/moves", json=body, headers=seats[view["turn"]]
                ).status_code

            codes = pool.map(send, [one, other] * 2, view["legal_moves"][100::7])
            assert sorted(codes) == [200, 409, 409, 409]
            assert one.get(path).json() == other.get(path).json()
            assert one.get(path).json()["plies"] == plies + 1


def test_a_database_of_whole_saves_opens_and_a_restart_loses_nothing(tmp_path):
    chess, dice = plyboard.new("chess"), plyboard.new("backgammon")
    chess.play("e4")
    dice.resign()
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as database, database:
        database.executescript("""
            PRAGMA journal_mode = WAL;
            CREATE TABLE games (id TEXT PRIMARY KEY, save TEXT NOT NULL);
            CREATE TABLE seats (game TEXT, player TEXT, token TEXT, PRIMARY KEY (game, player));
        """)
        saves = [("a", chess.to_json()), ("b", dice.to_json())]
        database.executemany("INSERT INTO games VALUES (?, ?)", saves)
        digest = hashlib.sha256(b"old").hexdigest()
        database.execute("INSERT INTO seats VALUES ('a', 'black', ?)", [digest])
    with backend(tmp_path) as http:
        assert http.get("/games/b").json().items() >= dice.view().items()
        body, seat = {"move": "e5", "plies": 1}, {"Authorization": "Bearer old"}
        view = http.post("/games/a/moves", json=body, headers=seat).json()
        assert [move["text"] for move in view["moves"]] == ["e4", "e5"]
        assert http.post("/games/a/seats/black").status_code == 409
        path, seats = begin(http)
        view = send_move(http, path, seats, "e4")
    with backend(tmp_path) as http:
        assert http.get(path).json() == view
        ended = http.post(f"{path}/resign", headers=seats["black"]).json()
        assert ended["status"]["winner"] == "white"
    assert [event["type"] for event in stored_events(tmp_path, "a")] == ["setup", "move"]
