"""A real browser for the tests, and the moves of a person at the board.

A test module imports playwright before this one. Where that is missing, pytest keeps this module
half imported, and the error of the next import would not name the cause.
"""

import json
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
PATIENCE = 90_000

expect.set_options(timeout=PATIENCE)


@contextmanager
def chromium(path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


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

    def make(self, move):
        """Make one of the view's legal moves by its squares, and by its button if it needs one."""
        before = self.state()["version"]
        self.click(*move["coords"])
        if self.state()["version"] == before:
            self.press(f"move {move['move']}")
