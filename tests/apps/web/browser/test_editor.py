"""Setting a position up on the page, with a mouse, the keys and a finger, and pasting."""

import pytest

playwright = pytest.importorskip("playwright.sync_api")
from tests.browser import Sitter, sit  # noqa: E402

expect = playwright.expect


class Setter:
    """Someone in front of the editor of a new table."""

    def __init__(self, page, url, game, **options):
        self.page = page
        sit(page, url, game, **options)
        page.locator('[data-id="set-up"]').click()
        self.dialog = page.locator("dialog.editor")
        self.text, self.news = self.dialog.locator("textarea"), self.part("news")

    def part(self, name):
        return self.dialog.locator(f'[data-id="{name}"]')

    def settle(self):
        expect(self.dialog).to_have_attribute("aria-busy", "false")

    def centre(self, name):
        """Of a square by its coord, or of a tool by its name."""
        found = self.dialog.locator(f'[data-coord="{name}"], .tool[title="{name}"]')
        box = found.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *names):
        for name in names:
            self.page.mouse.click(*self.centre(name))
        self.settle()

    def drag(self, start, end):
        self.page.mouse.move(*self.centre(start))
        self.page.mouse.down()
        self.page.mouse.move(*(self.centre(end) if end else (4, 4)), steps=4)
        self.page.mouse.up()
        self.settle()

    def tap(self, *names):
        for name in names:
            self.page.touchscreen.tap(*self.centre(name))
        self.settle()

    def swipe(self, start, end):
        (x, y), (to_x, to_y) = self.centre(start), self.centre(end)
        session = self.page.context.new_cdp_session(self.page)
        for step in range(5):
            point = {"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4}
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.settle()


def start_and_read(page):
    """Press Start in the form that follows, and give the new table's view."""
    before = page.url
    page.locator('dialog [data-id="start"]').click()
    return view_after(page, before)


def view_after(page, before):
    page.wait_for_url(lambda now: now != before)
    page.locator(f'ply-board[data-table="{page.url.partition("#")[2]}"]').wait_for()
    return Sitter(page).state()["view"]


def test_chess_is_set_up_with_a_mouse_the_keys_and_its_text(page, url):
    setter = Setter(page, url, "chess")
    setter.part("clear").click()
    expect(setter.news).to_have_text("White has no king.")
    expect(setter.part("continue")).to_be_disabled()
    place = setter.part("continue").bounding_box()
    setter.drag("White king", "7|4")
    setter.click("Black king", "0|4", "White rook", "7|7", "7|0", "4|4", "4|4")
    setter.drag("7|0", None)
    setter.drag("0|4", "0|3")
    setter.part("field white kingside").check()
    expect(setter.text).to_have_value("3k4/8/8/8/8/8/8/4K2R w K - 0 1")

    setter.part("board").focus()
    for key in ("ArrowRight", "ArrowDown", "Enter", "ArrowRight", "Enter", "Delete"):
        page.keyboard.press(key)
    expect(setter.text).to_have_value("3k4/R7/8/8/8/8/8/4K2R w K - 0 1")
    setter.settle()
    page.keyboard.press("Control+z")
    expect(setter.text).to_have_value("3k4/RR6/8/8/8/8/8/4K2R w K - 0 1")

    setter.text.fill("<b>nonsense")
    setter.text.press("Enter")
    expect(setter.news).to_contain_text("cannot be read")
    expect(setter.part("continue")).to_be_disabled()
    setter.text.fill("k7/8/8/8/8/8/8/R3K3 w")
    expect(setter.news).to_have_text("Black is in check, but is not to move.")
    expect(setter.dialog.locator("[data-wrong]")).to_have_attribute("data-coord", "0|0")
    setter.part("flip").click()
    setter.settle()
    assert setter.centre("0|0") > setter.centre("7|7")
    setter.text.fill("k7/8/8/8/8/8/8/1R2K3 w")
    assert setter.part("continue").bounding_box() == place
    setter.text.press("Enter")
    setter.part("continue").click()
    assert start_and_read(page)["state"]["fen"] == "k7/8/8/8/8/8/8/1R2K3 w - - 0 1"


def test_go_stones_are_painted_and_the_size_is_changed(page, url):
    setter = Setter(page, url, "go", size=9)
    setter.click("Black stone")
    setter.drag("0|0", "0|2")
    expect(setter.text).to_have_value("bbb6/9/9/9/9/9/9/9/9 b - 0 0 play")
    setter.part("variant").select_option(index=2)
    expect(setter.dialog.locator("[data-coord]")).to_have_count(19 * 19)
    width = setter.dialog.locator('[data-coord="9|9"]').bounding_box()["width"]
    setter.part("zoom-in").click()
    assert setter.dialog.locator('[data-coord="9|9"]').bounding_box()["width"] > 1.3 * width
    setter.part("undo").click()
    expect(setter.text).to_have_value("bbb6/9/9/9/9/9/9/9/9 b - 0 0 play")


def test_shogi_is_set_up_with_a_finger(phone, url):
    setter = Setter(phone, url, "fairy_chess", variant="minishogi", start="4k/5/5/5/K4[] w")
    setter.swipe("Sente pawn", "2|4")
    setter.swipe("4|0", "4|1")
    setter.tap("2|4", "2|3", "Gote pawn", "1|0", "1|1")
    setter.swipe("1|2", "3|2")  # A swipe from an empty square places nothing.
    setter.tap("Erase", "1|1")
    setter.part("more white hand G").tap()
    expect(setter.text).to_have_value("4k/p4/3P1/5/1K3 b G 1")
    assert setter.dialog.locator(".work").evaluate("each => each.scrollWidth <= innerWidth")


def test_a_pasted_text_is_opened_as_what_it_is(page, url):
    sit(page, url, "fairy_chess", variant="atomic")
    box, choices = page.locator("dialog.paste textarea"), page.locator("dialog.paste .tool")
    page.locator('[data-id="paste"]').click()
    box.fill("W:W31,32,<img>:B1,2")
    expect(page.locator('dialog [data-id="news"]')).to_contain_text("<img>")
    box.fill(" 4k3/8/8/8/\n8/8/8/R3K3 w - - 0 1\n")
    expect(choices.first).to_contain_text("Atomic")
    page.locator('[data-id="choice standard"]').click()
    page.locator('dialog [data-id="open"]').click()
    assert start_and_read(page)["game"] == "chess"

    before = page.url
    page.locator('[data-id="paste"]').click()
    box.fill("(;GM[1]SZ[9];B[cc];W[gg])")
    box.press("Enter")
    assert view_after(page, before)["game"] == "go"
