"""A real browser for the tests, and the moves of a person at the board."""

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
        self.board.evaluate(
            f"async b => {{ while (!({idle})(b)) await new Promise(r => setTimeout(r, 20)); }}"
        )
        return self.board.evaluate("b => b.state")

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
