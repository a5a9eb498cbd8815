"""The pointer and the keyboard on the picture, in a real browser."""

from pathlib import Path

from playwright.sync_api import expect

import plyboard
from tests.browser import sit
from tests.seeded import PLYBOARD

EXAMPLES = Path(__file__).parents[4] / "examples"
LAST_CHECKER = "white=1:1 black=8:5,6:10 off=14,0"
SERVE = *PLYBOARD, "serve", "--no-browser", "--port", "{port}"


def test_dragging_promoting_and_refusing(page, url):
    sitter = sit(page, url, "chess", start="7k/P7/8/8/8/8/8/K7 w - - 0 1")
    sitter.click("7|0", "5|0")
    expect(sitter.board.locator(".notice")).to_contain_text("king on a1 cannot move to a3")
    page.mouse.move(*sitter.centre("1|0"))
    page.mouse.down()
    page.mouse.move(*sitter.centre("0|0"), steps=5)
    page.mouse.up()
    assert len(sitter.state()["choices"]) == 4
    sitter.press("move a7a8r")
    assert sitter.last_text() == "a8=R+"
    assert sitter.press("back")["can_move"] is False
    sitter.press("last")
    assert sitter.resign()["view"]["status"]["winner"] == "white"


def test_keyboard_hint_flip_and_live_status(page, url):
    sitter = sit(page, url, "chess")
    sitter.board.locator(".stage").focus()
    for key in ["ArrowUp"] + ["ArrowLeft"] * 8 + ["ArrowDown"] * 8:
        page.keyboard.press(key)
    for key, words in (
        ("ArrowUp", "a2: White Pawn"),
        ("Enter", "Picked a2."),
        ("ArrowUp", "a3: empty"),
    ):
        page.keyboard.press(key)
        expect(sitter.board.get_by_role("status")).to_have_text(words)
    page.keyboard.press("Enter")
    expect(sitter.board.get_by_role("status")).to_have_text("White played a3. Black to play")
    sitter.board.locator("form input").fill("e5")
    page.keyboard.press("Enter")
    assert sitter.last_text() == "e5"
    sitter.press("hint")
    expect(sitter.board.locator(".notice")).to_contain_text("Hint: ")
    sitter.press("flip")
    assert sitter.centre("0|0") > sitter.centre("7|7")
    page.locator('[data-id="lang"]').select_option("ja")
    expect(sitter.board.locator(".status")).to_have_text("白の番です")


def test_a_capture_chain_goes_step_by_step(page, url):
    sitter = sit(page, url, "checkers", start="W:WK36:B14,19,22,42")
    move = sitter.state()["view"]["legal_moves"][0]
    sitter.click(*move["coords"][:2])
    assert sitter.state()["clicked"] == move["coords"][:2]
    shown = sitter.board.locator("[data-item]").evaluate_all("all => all.map(e => e.dataset.item)")
    assert (len(shown), move["coords"][1] in shown) == (4, True)
    sitter.click(*move["coords"][2:])
    assert sitter.state()["view"]["last_ply"]["move"] == move["move"]


def test_a_drop_from_the_hand(page, url):
    sitter = sit(page, url, "fairy_chess", variant="minishogi", start="4k/5/5/5/K4[GS] w 0 1")
    sitter.board.locator('[data-prefix="S@"]').first.click(force=True)
    sitter.state()
    sitter.click("2|2")
    assert sitter.state()["view"]["last_ply"]["move"] == "S@c3"


def test_marking_dead_stones(page, url):
    sitter = sit(page, url, "go", size=5, komi=0.5)
    sitter.click("2|2", "0|0")
    sitter.press("move pass")
    assert sitter.press("move pass")["view"]["status"]["state"] == "scoring"
    sitter.click("0|0")
    assert sitter.last_text() == "toggle-dead A5"
    sitter.press("move accept")
    assert sitter.press("move accept")["view"]["status"]["scores"] == [25, 0.5]


def test_a_half_played_backgammon_turn_can_be_taken_back_and_confirmed(page, url):
    sitter = sit(page, url, "backgammon", seed=1)
    sitter.board.evaluate("b => b.setAttribute('confirm', '')")
    start = sitter.state()
    move = start["view"]["legal_moves"][0]
    sitter.click(*move["coords"][:2])
    assert sitter.state()["svg"] != start["svg"]
    assert sitter.press("undo")["svg"] == start["svg"]
    sitter.click(*move["coords"])
    assert sitter.state()["version"] == start["version"]
    assert sitter.press(f"move {move['move']}")["view"]["last_ply"]["move"] == move["move"]


def test_a_page_brings_its_own_controls(embed):
    host = plyboard.BoardHost(game := plyboard.new("chess"))
    script = 'for (const name of ["controls", "drag"]) board.setAttribute(name, "off");'
    sitter = embed(host, script)
    expect(sitter.board.locator('[data-id="undo"]')).to_be_hidden()
    start, end = sitter.centre("6|4"), sitter.centre("4|4")
    sitter.page.mouse.move(*start)
    sitter.page.mouse.down()
    sitter.page.mouse.move(*end, steps=5)
    sitter.page.mouse.up()
    assert (sitter.state()["clicked"], game.history) == (["6|4"], ())
    sitter.board.evaluate("b => b.pick('4|4')")
    expect(sitter.board.get_by_role("status")).to_have_text("White played e4. Black to play")


def test_cascades_move_and_sound_only_when_wanted(page, url):
    sitter = sit(page, url, "match3", seed=1)
    sitter.board.evaluate(
        "b => { const play = b.playSound; b.heard = []; b.playSound = n => b.heard.push(play(n)); }"
    )
    for wanted in (False, True):
        sitter.make(sitter.state()["view"]["legal_moves"][0])
        assert ("<animate" in sitter.state()["svg"]) == wanted
        assert sitter.board.evaluate("b => b.heard.length") == wanted
        page.emulate_media(reduced_motion="no-preference")
        sitter.board.evaluate("b => b.setAttribute('sound', '')")


def test_taikyoku_zooms_and_names_its_pieces(page, url):
    sitter = sit(page, url, "fairy_chess", variant="taikyoku")
    square = sitter.board.locator('[data-coord="35|0"]')
    small = square.bounding_box()["width"]
    sitter.press("zoomIn")
    assert square.bounding_box()["width"] > 1.5 * small
    assert "incense chariot" in square.locator("title").text_content().lower()
