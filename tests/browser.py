"""A real browser for the tests, and the moves of a person at the board.

A test module imports playwright before this one. Where that is missing, pytest keeps this module
half imported, and the error of the next import would not name the cause.
"""

import json
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

import plyboard
from tests.servers import client

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
PATIENCE = 90_000

expect.set_options(timeout=PATIENCE)


@contextmanager
def chromium(path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@contextmanager
def watched_page(browser, **device):
    """A page without animations, and the list of its errors and of its requests to other hosts."""
    context = browser.new_context(reduced_motion="reduce", **device)
    context.set_default_timeout(PATIENCE)
    page, errors = context.new_page(), []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("request", lambda each: "//127.0.0.1:" in each.url or errors.append(each.url))
    try:
        yield page, errors
    finally:
        context.close()


def sit(page, url, game, players=(), **options):
    """Go to a new table of `plyboard serve`."""
    with client(url) as http:
        request = {"game": game, "options": options, "players": dict(players), "seconds": 0.05}
        page.goto(f"{url}/#{http.post('/api/new', json=request).json()['table']}")
    (sitter := Sitter(page)).state()
    return sitter


def upload(page, path):
    """Open a file on the page of `plyboard serve`."""
    before = page.url
    page.locator("input[type=file]").set_input_files(path)
    page.wait_for_url(lambda now: now != before)
    page.locator(f'ply-board[data-table="{page.url.partition("#")[2]}"]').wait_for()


class OwnSite:
    """A user's page with the element in it. Playwright answers its requests, so none is sent."""

    HEAD = """<!doctype html><link rel="icon" href="data:,">
        <meta name="viewport" content="width=device-width, initial-scale=1">"""
    MODULE = '<script type="module" src="board.js"></script>'

    def __init__(self, page, errors, body=MODULE):
        self.page, self.errors, self.hosts = page, errors, []

        def serve(route):
            if name := route.request.url.rpartition("/")[2]:
                route.fulfill(path=plyboard.BoardHost.assets / name)
            else:
                route.fulfill(body=self.HEAD + body, content_type="text/html")

        page.expose_function("handleText", self._handle)
        page.add_init_script("""window.sendTo = (number) => async (message) =>
            JSON.parse(await handleText(number, JSON.stringify(message)));""")
        page.route("**/*", serve)
        page.goto("http://127.0.0.1:8000/")

    def embed(self, host, script="", *, animated=False):
        """Add an element for a host. The script has it as `board`, before its first reply."""
        self.hosts.append(host)
        self.page.emulate_media(reduced_motion="no-preference" if animated else "reduce")
        count = self.page.evaluate(f"""() => {{
            const board = document.createElement("ply-board");
            document.body.append(board);
            board.send = sendTo({len(self.hosts) - 1});
            {script};
            return document.querySelectorAll("ply-board").length;
        }}""")
        (sitter := Sitter(self.page, count - 1)).state()
        return sitter

    def clear(self):
        """Empty the page for the next test, and return its errors."""
        self.page.evaluate("""() => {
            document.body.replaceChildren();
            document.body.removeAttribute("style");
            document.title = "";
            scrollTo(0, 0);
        }""")
        errors, self.errors[:] = list(self.errors), []
        return errors

    def _handle(self, number, text):
        return json.dumps(self.hosts[number].handle(json.loads(text)))


class Sitter:
    """Someone in front of the page's first board."""

    def __init__(self, page, number=0):
        self.page = page
        self.board = page.locator("ply-board").nth(number)

    def state(self):
        """The board's state, once it has its answers and no computer is due."""
        idle = "b => b.state && b.ariaBusy === 'false' && !b.state.computer_is_due"
        wait = f"while (!({idle})(b)) await new Promise(r => setTimeout(r, 20));"
        # Playwright passes one text far faster than it does a large object.
        return json.loads(
            self.board.evaluate(f"async b => {{ {wait} return JSON.stringify(b.state); }}")
        )

    def centre(self, coord):
        square = self.board.locator(f'[data-coord="{coord}"]').first
        square.scroll_into_view_if_needed()
        box = square.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *coords):
        for coord in coords:
            self.page.mouse.click(*self.centre(coord))
            self.state()

    def press(self, name):
        self.board.locator(f'[data-id="{name}"]').click()
        return self.state()

    def resign(self):
        self.press("act resign")
        return self.press("yes")

    def last_text(self):
        return self.state()["view"]["last_ply"]["text"]

    def make(self, move):
        """Make one of the view's legal moves by its squares, and by its button if it needs one."""
        before = self.state()["version"]
        self.click(*move["coords"])
        if self.state()["version"] == before:
            self.press(f"move {move['move']}")
