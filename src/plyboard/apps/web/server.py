"""`plyboard serve`: the page and its requests, for this machine's own browser alone."""

from __future__ import annotations

import hashlib
import json
import threading
import webbrowser
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from plyboard.apps.shared.engine_client import Engine
from plyboard.apps.shared.loading import class_and_options, names_a_game
from plyboard.apps.web import editor
from plyboard.apps.web.crashes import report
from plyboard.apps.web.host import BoardHost
from plyboard.apps.web.lobby import Lobby
from plyboard.apps.web.lobby.game_file import GameFile
from plyboard.apps.web.lobby.raw_file import MAX_FILE_SIZE
from plyboard.core import checks
from plyboard.core.json_text import parse_json
from plyboard.errors import PlyboardError
from plyboard.game.options import create

MAX_REQUEST_SIZE = 4_000_000
"""The most bytes that a request may have, unless it is a file to open."""

_USUAL_PORT = 8765
_HTTP_PORT = 80  # A browser leaves this one out of the Host header.
_MOST_LENGTH_DIGITS = 9
# No form on another site can send these types, so none can make a request in the user's name.
_REQUEST_TYPES = ("application/json", "application/octet-stream")
_FILE_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_JSON_HEADERS = {"Content-Type": "application/json; charset=utf-8", "Cache-Control": "no-store"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingHTTPServer):
    """Listens on loopback. Port 0 takes any free one."""

    request_queue_size = 64

    def __init__(self, lobby: Lobby, port: int) -> None:
        super().__init__(("127.0.0.1", checks.whole_number("port", port, 0, 65535)), _Handler)
        self.lobby = lobby
        self.url = f"http://127.0.0.1:{self.server_port}/"
        # A name that someone else controls can be pointed at loopback, so only these are served.
        suffix = "" if self.server_port == _HTTP_PORT else f":{self.server_port}"
        self.hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}
        self.files = {
            f"/{path.relative_to(BoardHost.assets).as_posix()}": path
            for path in BoardHost.assets.rglob("*")
            if path.suffix in _FILE_TYPES
        }
        self.files["/"] = self.files["/index.html"]


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30
    # The page has many small modules, which a connection that stays open brings without delay.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # The page was closed or reloaded meanwhile.
            super().handle()

    def do_GET(self) -> None:
        if self._refuse_if_foreign():
            return
        route, _, _ = self.path.partition("?")
        if path := self.server.files.get(route):
            self._send_file(path)
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "there is no such file")

    def do_POST(self) -> None:
        if self._refuse_if_foreign():
            return
        size = self.headers.get("Content-Length", "")
        route, _, query = self.path.partition("?")
        most = MAX_FILE_SIZE if route == "/api/open" else MAX_REQUEST_SIZE
        if not size.isdecimal():
            self._refuse(HTTPStatus.LENGTH_REQUIRED, "a request must state its length")
        elif len(size) > _MOST_LENGTH_DIGITS or int(size) > most:
            message = f"this is too large: it may have {most:,} bytes"
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
        elif self.headers.get_content_type() not in _REQUEST_TYPES:
            self._refuse(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "send JSON")
        else:
            self._send_answer(route, query, self.rfile.read(int(size)))

    def _send_answer(self, route: str, query: str, body: bytes) -> None:
        try:
            status, text = HTTPStatus.OK, json.dumps(self._answer(route, query, body))
        except PlyboardError as error:
            reason = getattr(error, "reason", "bad-request")
            status, text = HTTPStatus.BAD_REQUEST, _error_text(str(error), reason)
        except Exception as error:  # noqa: BLE001 (a user's game may raise anything)
            status, text = HTTPStatus.INTERNAL_SERVER_ERROR, _error_text(report(error), "crash")
        self._send(status, _JSON_HEADERS, text.encode())

    def _answer(self, route: str, query: str, body: bytes) -> Mapping[str, Any]:
        lobby = self.server.lobby
        if route == "/api/open":
            return lobby.open(body, unquote(query))
        # The routes under /api/private/ serve only our own page, and are not promised.
        routes: dict[str, Callable[[Mapping[str, Any]], Mapping[str, Any]]] = {
            "/api/gallery": lambda request: lobby.gallery(),
            "/api/setup": lobby.setup,
            "/api/new": lobby.new,
            "/api/turn-to": lobby.turn_to,
            "/api/private/games": lobby.games,
            "/api/about": lobby.about,
            "/api/export": lobby.export,
            "/api/board": lambda request: lobby.table(request.get("table")).handle(request),
            **editor.routes(lobby),
        }
        answer = routes[checks.one_of("route", route, routes)]
        return answer(checks.mapping("the request", parse_json(body)))

    def _refuse_if_foreign(self) -> bool:
        """Refuse a request that is not from this server's own page, and return whether it did."""
        host = self.headers.get("Host")
        if host in self.server.hosts and self.headers.get("Origin") in (None, f"http://{host}"):
            return False
        self._refuse(HTTPStatus.FORBIDDEN, "only this server's own page may use it")
        return True

    def _refuse(self, status: HTTPStatus, message: str) -> None:
        """Refuse a request unread. Its body would pass for the next one, so the connection ends."""
        headers = _JSON_HEADERS | {"Connection": "close"}
        self._send(status, headers, _error_text(message, "bad-request").encode())

    def _send_file(self, path: Path) -> None:
        """A browser may keep a file, and asks each time whether it is still the same."""
        body = path.read_bytes()
        headers = {
            "Content-Type": f"{_FILE_TYPES[path.suffix]}; charset=utf-8",
            "Cache-Control": "no-cache",
            "ETag": f'"{hashlib.sha256(body).hexdigest()}"',
        }
        is_kept = self.headers.get("If-None-Match") == headers["ETag"]
        self._send(HTTPStatus.NOT_MODIFIED if is_kept else HTTPStatus.OK, headers, body)

    def _send(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in (_HEADERS | headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        if status != HTTPStatus.NOT_MODIFIED:
            self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Requests are not logged."""


def _error_text(message: str, reason: str) -> str:
    return json.dumps({"error": {"message": message, "reason": reason}})


def run(
    what: str | None,
    options: Mapping[str, Any],
    port: int | None,
    engines: Sequence[str],
    *,
    open_browser: bool,
) -> None:
    """Serve until Ctrl-C. `what` is a game's name or code, or a record, to open the page at."""
    lobby = Lobby([str(Engine(spec)) for spec in engines])
    page = "" if what is None else "#" + _first_table(lobby, what, options)
    try:
        server = Server(lobby, _USUAL_PORT if port is None else port)
    except OSError:
        if port is not None:
            raise
        server = Server(lobby, 0)
    with server, suppress(KeyboardInterrupt):
        print(f"Serving at {server.url}{page} (Ctrl-C stops)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(server.url + page,), daemon=True).start()
        server.serve_forever()


def _first_table(lobby: Lobby, what: str, options: Mapping[str, Any]) -> str:
    """The id of a new table. In a game, the user has the first seat and computers the others."""
    looks_like_a_file = not names_a_game(what) and (Path(what).suffix or Path(what).exists())
    if looks_like_a_file:
        reply = lobby.open_file(GameFile.on_disk(what, options))
    else:
        cls, in_full = class_and_options(what, options)
        game = create(cls, in_full)
        reply = lobby.start(game, in_full, {"players": dict.fromkeys(game.players[1:], "medium")})
    return str(reply["table"])
