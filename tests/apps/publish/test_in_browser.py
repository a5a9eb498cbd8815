"""Published folders in Chromium, from plain file servers.

Python takes seconds to start in a page, so each test follows one visitor a long way.
"""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

import plyboard
from plyboard.apps.cli import main
from plyboard.apps.publish import write_board
from tests.browser import Sitter, watched_page
from tests.servers import serving_files

DESKTOP = {"viewport": {"width": 1200, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
REVERSI = Path(__file__).parents[3] / "examples" / "reversi.py"
ENDLESS = """
import reversi_rules

class Endless(reversi_rules.ReversiGame):
    name = "endless"

    def think(self, moves, effort):
        while len(self.history) > 2:
            pass
        return moves[0]
"""
OWN_PAGE = """<!doctype html><html lang="ja"><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1">
<script type="module" src="chess/plyboard/published.js"></script>
<ply-board src="study.json"></ply-board>"""
FORBID_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); } })"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory, pyodide):
    folder = tmp_path_factory.mktemp("host") / "a b"
    seats = ["--players", "human", "human", "--seconds", "0.1"]
    assert main(["publish", "chess", str(folder / "chess"), "--pyodide", str(pyodide), *seats]) == 0
    return folder


@pytest.fixture(scope="module")
def url(folder):
    with serving_files(folder.parent) as address:
        yield f"{address}/a%20b"


class _OtherOrigin(SimpleHTTPRequestHandler):
    """It allows other origins as a CDN does, and knows no media types."""

    def guess_type(self, path):
        return "application/octet-stream"

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def other_origin(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_OtherOrigin, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Visitor(Sitter):
    def __init__(self, page):
        super().__init__(page)
        self.notice = self.board.locator('[data-id="loading"]')

    def loaded(self):
        self.board.locator('[data-id="restart"]').wait_for()
        return self.state()

    def moves(self):
        """The board's state lacks a record's moves once it has them, so they are asked for."""
        self.loaded()
        moves = self.board.evaluate("async b => (await b.send({ type: 'show' })).moves")
        return [move["label"]["text"] for move in moves]

    def until(self, condition):
        self.page.wait_for_function(f"(b => {condition})(document.querySelector('ply-board'))")

    def type_any_move(self):
        move = self.loaded()["view"]["legal_moves"][0]["text"]
        self.board.get_by_placeholder("Type a move").fill(move)
        self.page.keyboard.press("Enter")

    def come_again(self):
        """Replace the element. That is a reload for the board, while Python goes on running."""
        self.board.evaluate("b => b.replaceWith(b.cloneNode())")

    def start_again(self):
        self.board.locator('[data-id="restart"]').click()
        return self.press("yes")


def test_a_game_is_played_while_loading_and_kept_across_a_reload_and_two_tabs(browser, url):
    with watched_page(browser, **DESKTOP) as (page, errors):
        requests, held = [], []
        page.context.on("request", lambda request: requests.append(request.url))
        page.route("**/python-worker.js", lambda route: held.append(route), times=1)
        page.goto(f"{url}/chess/")
        visitor = Visitor(page)
        page.mouse.click(*visitor.centre("6|4"))
        page.mouse.click(*(target := visitor.centre("4|4")))
        expect(visitor.notice).to_have_text("Loading…")
        held[0].continue_()
        assert visitor.moves() == ["e4"]
        assert visitor.centre("4|4") == target
        expect(visitor.notice).to_be_empty()

        other = Visitor(page.context.new_page())
        other.page.goto(f"{url}/chess/")
        page.reload()
        assert visitor.moves() == other.moves() == ["e4"]
        other.press("undo")
        visitor.until("b.state.moves.length === 0")
        visitor.press("redo")
        other.until("b.state.moves.length === 1")
        assert other.start_again()["moves"] == []
        visitor.until("b.state.moves.length === 0")
    assert any(each.endswith("pyodide.asm.wasm") for each in requests)
    assert [each for each in requests if not each.startswith(f"{url}/chess/")] == []
    assert errors == []


def test_the_board_answers_during_a_search_with_pyodide_from_a_url_and_no_storage(
    browser, url, folder, pyodide, tmp_path, registry
):
    (tmp_path / "reversi_rules.py").write_bytes(REVERSI.read_bytes())
    (code := tmp_path / "endless_reversi.py").write_text(ENDLESS)
    with other_origin(pyodide) as cdn, watched_page(browser, **DESKTOP) as (page, errors):
        assert main(["publish", str(code), str(folder / "endless"), "--pyodide", cdn]) == 0
        page.add_init_script(FORBID_STORAGE)
        page.goto(f"{url}/endless/")
        visitor = Visitor(page)
        visitor.type_any_move()
        expect(visitor.notice).to_contain_text("not saving the game")
        visitor.until("b.state.moves.length === 2")
        visitor.type_any_move()  # The computer will never answer this one.
        visitor.until("b.state.computer_is_due && b.state.moves.length === 3")
        visitor.board.evaluate("b => b.goTo(1)")
        visitor.until("b.state.at === 1")
        assert len(visitor.press("undo")["moves"]) == 2
        assert visitor.start_again()["moves"] == []
    assert [each for each in errors if "MIME type" not in each] == []


def test_a_record_in_a_page_of_ones_own_keeps_variations_and_reports_what_it_cannot_open(
    browser, url, folder, tmp_path
):
    def publish(moves):
        (file := tmp_path / "study.pgn").write_text(moves)
        write_board(folder / "study.json", next(plyboard.read(file)), seconds=0.1)

    publish("1. e4 {<b>bold</b>} e5 *")
    (folder / "own.html").write_text(OWN_PAGE)
    with watched_page(browser, **PHONE) as (page, errors):
        page.goto(f"{url}/own.html")
        visitor = Visitor(page)
        expect(visitor.notice).to_have_text("読み込み中…")
        expect(visitor.board.get_by_text("<b>bold</b>").first).to_be_attached()
        for coord in ("6|3", "4|3"):
            page.touchscreen.tap(*visitor.centre(coord))
        assert sorted(visitor.moves()) == ["d4", "e4", "e5"]
        visitor.come_again()
        assert visitor.loaded()["view"]["last_ply"]["text"] == "d4"

        page.evaluate("document.documentElement.lang = 'en'")
        publish("1. c4 *")
        visitor.come_again()
        assert visitor.moves() == ["c4"]
        expect(visitor.notice).to_contain_text("set aside")
        with page.expect_download() as download:
            visitor.press("download")
        assert json.loads(download.value.path().read_bytes())["edits"][0]["moves"] == ["d2d4"]
        visitor.press("discard")
        expect(visitor.notice).to_be_empty()

        for damage in ("text.slice(1)", "text.replace('d2d4', 'd2d5')"):
            visitor.board.evaluate("b => b.play('d4')")
            page.evaluate(f"""Object.entries(localStorage).forEach(
                ([key, text]) => localStorage.setItem(key, {damage}))""")
            visitor.come_again()
            assert visitor.moves() == ["c4"]
            visitor.press("discard")

        visitor.board.evaluate("b => b.play('d4')")
        assert visitor.start_again()["at"] == 0
        assert visitor.moves() == ["c4"]
        assert page.evaluate("localStorage.length") == 0
    assert errors == []


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "board.json", "board.js"])
def test_the_page_says_that_a_file_is_missing(browser, url, name):
    with watched_page(browser, **DESKTOP) as (page, _):
        page.context.route(f"**/{name}", lambda route: route.fulfill(status=404))
        page.goto(f"{url}/chess/")
        expect(page.get_by_text("The board could not be loaded.")).to_be_visible()


def test_the_page_says_that_it_needs_a_web_server(browser, folder):
    with watched_page(browser, **DESKTOP) as (page, _):
        page.goto((folder / "chess" / "index.html").as_uri())
        expect(page.get_by_role("status")).to_contain_text("must be opened from a web server")
        expect(page.locator("ply-board img")).to_be_visible()


def test_python_reports_an_exception_and_is_stopped_in_an_endless_loop(browser, url):
    source = "def read(name): return list(open(name, 'rb').read())\ndef loop():\n while 1: pass"
    script = """async (source) => {
        const { Python } = await import("./python.js");
        const python = new Python({ "mine.py": source, "data/bytes": { base64: "/wA=" } });
        const read = await python.call("mine.read", "data/bytes");
        const error = await python.call("mine.read", "none").catch((error) => error.message);
        const loop = python.call("mine.loop").catch((error) => error.name);
        python.terminate();
        return [read, error.split(":")[0], await loop];
    }"""
    with watched_page(browser) as (page, _):
        page.goto(f"{url}/chess/plyboard/")
        assert page.evaluate(script, source) == [[255, 0], "FileNotFoundError", "AbortError"]
