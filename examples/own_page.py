"""A chess board in a page of your own, served with the standard library alone.

Run `python examples/own_page.py`, and open the address that it prints. It serves one game, to this
machine only. docs/embedding.md explains the parts.
"""

import argparse
import json
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import plyboard

PAGE = """\
<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Our chess club</title>
<style>body { max-width: 60rem; margin: auto; padding: 0 1rem; font-family: sans-serif }</style>
<h1>Our chess club</h1>
<p id="news">You play White.</p>

<script type="module" src="/assets/board.js"></script>
<ply-board theme="light"></ply-board>
<script>
  const board = document.querySelector("ply-board");
  board.send = async (message) => {
    const response = await fetch("/board", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(message),
    });
    return response.json();
  };
  board.addEventListener("move", (event) => {
    document.querySelector("#news").textContent = `The last move was ${event.detail.text}.`;
  });
</script>
</html>
"""

ASSETS = {f"/assets/{path.name}": path for path in plyboard.BoardHost.assets.glob("*.js")}
host = plyboard.BoardHost(plyboard.new("chess"), players={"black": "easy"})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        route, _, _ = self.path.partition("?")
        if route == "/":
            self.reply("text/html", PAGE.encode())
        elif route in ASSETS:
            self.reply("text/javascript", ASSETS[route].read_bytes())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        # A browser does not let another site's page send this content type here.
        if self.path != "/board" or self.headers.get_content_type() != "application/json":
            self.send_error(HTTPStatus.BAD_REQUEST, "Send JSON to /board")
            return
        try:
            message = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))))
        except ValueError:
            self.send_error(HTTPStatus.BAD_REQUEST, "The body is not JSON")
        else:
            self.reply("application/json", json.dumps(host.handle(message)).encode())

    def reply(self, content_type: str, body: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{content_type}; charset=utf-8")
        self.end_headers()
        self.wfile.write(body)

    def log_request(self, *_: object) -> None:
        """Only errors are logged, since the board sends a request for every click."""


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Serve a page with a chess board in it.")
    parser.add_argument("--port", type=int, default=8000)
    address = ("127.0.0.1", parser.parse_args().port)
    with ThreadingHTTPServer(address, Handler) as server, suppress(KeyboardInterrupt):
        print(f"Open http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", flush=True)
        server.serve_forever()
