"""`plyboard serve`: the page and its requests, for this machine's own browser alone."""

from __future__ import annotations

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
from plyboard.apps.shared.loading import names_a_game, start_game
from plyboard.apps.web.host import BoardHost
from plyboard.apps.web.lobby import Lobby
from plyboard.core import checks
from plyboard.core.json_text import parse_json
from plyboard.errors import PlyboardError
from plyboard.records import read

MAX_REQUEST_SIZE = 4_000_000
"""The most bytes that a request, so also an opened file, may have."""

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
_HEADERS = {
    "Cache-Control": "no-store",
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

    def do_GET(self) -> None:
        if self._refuse_if_foreign():
            return
        route, _, _ = self.path.partition("?")
        if path := self.server.files.get(route):
            self._send(HTTPStatus.OK, _FILE_TYPES[path.suffix], path.read_bytes())
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "there is no such file")

    def do_POST(self) -> None:
        if self._refuse_if_foreign():
            return
        size = self.headers.get("Content-Length", "")
        if not size.isdecimal():
            self._refuse(HTTPStatus.LENGTH_REQUIRED, "a request must state its length")
        elif len(size) > _MOST_LENGTH_DIGITS or int(size) > MAX_REQUEST_SIZE:
            message = f"this is too large: a file or request may have {MAX_REQUEST_SIZE:,} bytes"
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
        elif self.headers.get_content_type() not in _REQUEST_TYPES:
            self._refuse(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "send JSON")
        else:
            try:
                reply = self._answer(self.rfile.read(int(size)))
            except PlyboardError as error:
                self._refuse(HTTPStatus.BAD_REQUEST, str(error))
            else:
                self._send(HTTPStatus.OK, "application/json", json.dumps(reply).encode())

    def _answer(self, body: bytes) -> Mapping[str, Any]:
        lobby = self.server.lobby
        route, _, query = self.path.partition("?")
        if route == "/api/open":
            return lobby.open(body, unquote(query))
        routes: dict[str, Callable[[Mapping[str, Any]], Mapping[str, Any]]] = {
            "/api/gallery": lambda request: lobby.gallery(),
            "/api/setup": lobby.setup,
            "/api/new": lobby.new,
            "/api/turn-to": lobby.turn_to,
            "/api/about": lobby.about,
            "/api/export": lobby.export,
            "/api/board": lambda request: lobby.table(request.get("table")).handle(request),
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
        self._send(status, "application/json", json.dumps({"error": {"message": message}}).encode())

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        with suppress(ConnectionError):  # The page was closed or reloaded meanwhile.
            self.send_response(status)
            about = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
            for name, value in (_HEADERS | about).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        """Requests are not logged."""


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
        reply = lobby.open_records(read(what, **options))
    else:
        game = start_game(what, options)
        reply = lobby.add(BoardHost(game, players=dict.fromkeys(game.players[1:], "medium")))
    return str(reply["table"])
