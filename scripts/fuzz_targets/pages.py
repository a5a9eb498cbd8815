"""What a page in a browser sends: files, pasted text, messages to a board, and requests."""

import io
import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import plyboard
from fuzz_targets.files import ANNOTATED, PLAIN_PGN
from fuzz_targets.live import live_chess
from fuzz_targets.target import Target, as_json, played, text
from plyboard.apps.web import editor
from plyboard.apps.web.lobby import Lobby
from plyboard.core import checks
from plyboard.core.json_text import parse_json
from plyboard.game.catalog import BUILT_IN

Request = Mapping[str, Any]


def answered(handle: Callable[[Any], dict[str, Any]], message: Any) -> dict[str, Any]:
    """A host's reply. It reports any exception as a refusal, which here is raised again."""
    reply = handle(message)
    assert reply.get("error", {}).get("reason") != "crash", reply["error"]
    return reply


def opened_file(data: bytes) -> None:
    lobby = Lobby()
    table = lobby.open(data, "upload")
    lobby.about(table)
    host = lobby.table(table["table"])
    first = answered(host.handle, {"type": "show"})
    for entry in first["moves"][-2:]:
        answered(host.handle, {"type": "show", "version": first["version"], "at": entry["at"]})


def pasted(data: bytes) -> None:
    editor.routes(Lobby())["/api/private/editor/identify"]({"text": text(data)})


def board_message(data: bytes) -> None:
    message = parse_json(data)
    (record,) = plyboard.read(io.StringIO("1. e4 e5 (1... c5) *"))
    for shown in (played("chess")[0].copy(), record):
        answered(plyboard.BoardHost(shown, seconds=0).handle, message)


def board_messages() -> list[str]:
    common = {"version": 0, "at": None, "clicked": [], "prefix": "", "language": "ja"}
    messages = [
        {"type": "click", "from": "6|4", "coord": "4|4", "look": {"flipped": True}},
        {"type": "click", "clicked": ["6|4"], "coord": "3|4", "preview": True},
        {"type": "act", "action": {"action": "resign", "player": "white", "args": []}},
        {"type": "edit", "edit": "keep", "at": 1, "line": ["d7d5"]},
        {"type": "show", "study": {"line": ["e2e4"], "candidates": [["6|4", "4|4"]]}},
    ]
    return as_json(common | message for message in messages)


def live_message(data: bytes) -> None:
    host = plyboard.LiveHost(live_chess(), "black")
    answered(lambda message: host.handle(message, now=2), parse_json(data))


def live_messages() -> list[str]:
    version = plyboard.LiveHost(live_chess()).handle({"type": "show"}, now=2)["version"]
    messages = [
        {"type": "click", "clicked": ["1|4"], "prefix": "", "coord": "3|4"},
        {"type": "play", "move": "e5", "look": {"theme": "dark", "animate": True}},
        {"type": "act", "action": {"action": "resign", "player": "black", "args": []}},
        {"type": "offer", "kind": "takeback"},
        {"type": "answer", "accept": True, "revision": live_chess().revision},
        {"type": "show", "at": 0, "language": "ja"},
        {"type": "poll", "revision": 0},
    ]
    return as_json({"version": version} | message for message in messages)


def answer_route(routes: Mapping[str, Callable[[Request], object]], request: Request) -> None:
    """As the server does, but the request itself names its `route`."""
    json.dumps(routes[checks.one_of("route", request.get("route"), routes)](request))


def lobby_request(data: bytes) -> None:
    """A request that has a `table` is about a file of two games."""
    lobby, request = Lobby(), checks.mapping("the request", parse_json(data))
    if "table" in request:
        request |= lobby.open(PLAIN_PGN.encode(), "upload")
    routes = (lobby.setup, lobby.new, lobby.turn_to, lobby.games, lobby.about, lobby.export)
    answer_route({route.__name__: route for route in routes}, request)


LOBBY_REQUESTS = [
    {"route": "setup", "game": "go", "options": {"size": 9}, "change": {"handicap": 2}},
    {"route": "setup", "game": "shogi", "language": "ja", "theme": "dark"},
    {"route": "setup", "game": "backgammon", "preset": "Backgammon (3 Point)"},
    {"route": "new", "game": "checkers", "players": {"black": "easy"}, "clock": "60+1"},
    {"route": "new", "game": "match3", "options": {"rows": 5, "seed": 1}, "seconds": 1},
    {"route": "new", "table": "", "at": 2, "study": True, "again": False, "options": {}},
    {"route": "turn_to", "table": "", "number": 2, "step": -1},
    {"route": "games", "table": "", "search": {"player": "a", "date": "2024", "result": "lost"}},
    {"route": "games", "table": "", "around": 2, "page": 0, "check": True},
    {"route": "about", "table": "", "at": 1},
    {"route": "export", "table": "", "format": "pgn", "at": 1, "whole": False},
]


def editor_request(data: bytes) -> None:
    answer_route(editor.routes(Lobby()), checks.mapping("the request", parse_json(data)))


@cache
def editor_requests() -> list[str]:
    """For each game, the request that opens the editor, and an edit of a draft."""
    edits = [
        {"type": "place", "target": "3|3", "piece": 1, "toggles": True},
        {"type": "move", "origin": "0|1", "target": "3|2"},
        {"type": "text", "text": "3/1b1/3 w"},
        {"type": "count", "key": "cube", "by": 1},
        {"type": "field", "key": "en_passant", "value": "e3"},
        {"type": "remove", "origin": "0|3"},
        {"type": "clear"},
        {"type": "restart"},
    ]
    routes, requests = editor.routes(Lobby()), []
    for entry, edit in zip(BUILT_IN, edits, strict=False):
        options = {"seed": 1} if "seed" in entry.options else {}
        opening = {"route": "/api/private/editor/open", "game": entry.name, "options": options}
        sheet = routes[opening["route"]](opening)["sheet"]
        turn = {"type": "turn", "turn": played(entry.name)[0].players[-1]}
        editing = {
            "route": "/api/private/editor/edit",
            "sheet": sheet,
            "edit": turn,
            "flipped": True,
        }
        drafted = routes[editing["route"]](editing)["sheet"]
        requests += [opening, editing | {"sheet": drafted, "edit": edit}]
    return as_json(requests)


TARGETS = {
    "opened-file": Target(opened_file, lambda: [each[0] for each in ANNOTATED.values()]),
    "paste": Target(
        pasted,
        lambda: [
            "FEN: `4k3/8/8/8/8/8/8/R3K3 w Q - 0 1`",
            "position sfen 4k4/9/9/9/9/9/9/9/4K4 b G 1",
            "Position ID: 4HPwATDgc/ABMA\nMatch ID: QYkqASAAIAAA",
            "W:W32,K35:B28",
            "1. e4 e5 *",
        ],
    ),
    "board-message": Target(board_message, board_messages),
    "live-message": Target(live_message, live_messages),
    "lobby-request": Target(lobby_request, lambda: as_json(LOBBY_REQUESTS)),
    "editor-request": Target(editor_request, editor_requests),
}
