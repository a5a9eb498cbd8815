"""The page of `plyboard serve`, in a real browser."""

import json
import random
import re
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard.apps.shared.loading import game_class
from plyboard.apps.web.lobby import Lobby
from plyboard.apps.web.server import Server
from tests.browser import Sitter, sit, upload, watched_page

EXAMPLES = Path(__file__).parents[4] / "examples"
NASTY = "<img src=x onerror=alert(1)>"
BAD_GAME = '[White "Broken"]\n[FEN "nonsense"]\n\n1. e4 *\n\n'


@pytest.fixture(scope="module")
def server():
    with Server(Lobby(), 0) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture(scope="module")
def _tab(browser, server):
    with watched_page(browser, viewport={"width": 1280, "height": 800}) as (page, errors):
        page.goto(server.url)
        yield page, errors


@pytest.fixture
def tab(_tab):
    """One tab serves all tests, from the gallery. A browser logs each refusal as an error."""
    page, errors = _tab
    errors.clear()
    page.evaluate("""() => {
        for (const dialog of document.querySelectorAll("dialog")) dialog.close();
        location.hash = "";
    }""")
    page.locator(".gallery").wait_for()
    yield page
    assert [each for each in errors if not re.search("status of [45]00", each)] == []


def part(page, name):
    return page.locator(f'[data-id="{name}"]')


def field(page, name):
    return page.locator(f'dialog [name="{name}"]')


def go_by(page, action):
    """Do what leads to another table, and sit there."""
    before = page.url
    action()
    page.wait_for_url(lambda now: now != before)
    page.locator(f'ply-board[data-table="{page.url.partition("#")[2]}"]').wait_for()
    (sitter := Sitter(page)).state()
    return sitter


def start(page):
    return go_by(page, part(page, "start").click)


def download(page, name):
    part(page, "download").click()
    with page.expect_download() as started:
        part(page, f"download {name}").click()
    return started.value.path().read_text()


def options_of(page, server):
    return server.lobby.table(page.url.partition("#")[2]).game_at().options


@pytest.mark.parametrize("game", plyboard.games())
def test_each_game_is_played_from_its_card_and_fits_the_window(tab, game):
    tab.locator(f'[data-game="{game}"]').click()
    expect(tab.locator("dialog .guide")).to_contain_text("The goal")
    for seat in tab.locator('select[name^="seat "]').all()[1:]:
        seat.select_option("")
    sitter = start(tab)
    before = sitter.state()["view"]
    sitter.make(random.Random(1).choice(before["legal_moves"]))
    assert sitter.state()["view"]["plies"] > before["plies"]

    header, board, side = (
        tab.locator(name).bounding_box()
        for name in (".top", "ply-board .framed", "ply-board .side")
    )
    assert board["x"] == pytest.approx(header["x"], abs=1)
    assert side["x"] + side["width"] == pytest.approx(header["x"] + header["width"], abs=1)
    assert max(each["y"] + each["height"] for each in (board, side)) <= 800


def test_a_game_is_saved_reopened_and_outlasts_its_server(tab, server, tmp_path):
    sitter = sit(tab, server.url.rstrip("/"), "checkers", {"black": "easy"}, variant="russian")
    sitter.press("flip")
    sitter.make(sitter.state()["view"]["legal_moves"][0])
    played, address = sitter.state()["view"], tab.url
    (path := tmp_path / "a.json").write_text(download(tab, "json"))
    assert played["plies"] == 2
    assert plyboard.load(path.read_text()).view() == played
    tab.wait_for_function(
        "() => JSON.parse(JSON.parse(sessionStorage.copy).file.text).moves.length === 2"
    )

    server.lobby = Lobby()
    tab.reload()
    expect(tab.locator(".gone")).to_contain_text("no longer on the server")
    expect(tab.locator('.gallery [data-game="go"]')).to_be_visible()
    restored = go_by(tab, part(tab, "restore").click).state()
    assert (restored["view"], restored["computers"]) == (played, {"black": "easy"})
    assert tab.url != address
    upload(tab, path)
    assert sitter.state()["view"] == played


def test_the_next_game_keeps_the_setup_and_the_finished_one(tab, server):
    tab.locator('[data-game="backgammon"]').dblclick()
    # The second half of a slower double click falls on the form.
    part(tab, "close").dispatch_event("click", {"detail": 2})
    part(tab, "start").dispatch_event("click", {"detail": 2})
    field(tab, "preset").select_option("Hypergammon (3 Point)")
    expect(field(tab, "option variant")).to_have_value("hypergammon")
    expect(tab.locator("dialog")).to_have_count(1)
    tab.get_by_label("Gammons count extra").uncheck()
    field(tab, "seat black").select_option("")
    field(tab, "clock").select_option("custom")
    tab.get_by_label("Minutes each").fill("90")
    entries = tab.evaluate("history.length")
    sitter = go_by(tab, part(tab, "start").dblclick)
    assert tab.evaluate("history.length") == entries + 1
    assert sitter.state()["clocks"]["white"]["control"] == "5400+5"
    first = options_of(tab, server)
    assert (first["variant"], first["points"], first["gammons"]) == ("hypergammon", 3, False)

    sitter.resign()
    finished = tab.url
    assert not go_by(tab, part(tab, "again").click).state()["status"]["is_over"]
    assert go_by(tab, tab.go_back).state()["status"]["is_over"]
    assert tab.url == finished
    part(tab, "new-game").click()
    expect(tab.get_by_label("Match length")).to_have_value("3")
    assert not re.search(r"_|[{@]", tab.locator("dialog .fields").text_content())
    state = start(tab).state()
    assert (state["computers"], state["clocks"]["white"]["control"]) == ({}, "5400+5")
    assert options_of(tab, server) == first


def test_a_file_is_dropped_searched_edited_and_downloaded(tab):
    games = (f'[White "Player {n}"]\n[Black "{NASTY}"]\n\n1. e4 e5 *\n\n' for n in range(2, 697))
    drop = """(text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "many.pgn"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    sitter = go_by(tab, lambda: tab.evaluate(drop, BAD_GAME + "".join(games)))
    expect(tab.locator("#problem")).to_contain_text("game 1: bad FEN")
    expect(tab.locator("h1")).to_have_text(f"Player 2 – {NASTY}")
    sitter.click("6|3", "4|3")

    part(tab, "games").click()
    expect(tab.locator(".pager")).to_contain_text("1–50 of 696 games")
    expect(part(tab, "game 1")).to_contain_text("Damaged")
    part(tab, "game 1").click()
    expect(tab.locator("dialog .error")).to_contain_text("bad FEN")
    expect(tab.locator("h1")).to_contain_text("Player 2 ")
    tab.get_by_role("searchbox", name="Player").fill("player 696")
    expect(tab.locator(".games button")).to_have_count(1)
    assert tab.locator("img").count() == 1  # The logo.
    go_by(tab, part(tab, "game 696").click)
    expect(part(tab, "game forward")).to_be_disabled()
    go_by(tab, part(tab, "game back").click)
    expect(tab.locator("h1")).to_contain_text("Player 695 ")

    tab.keyboard.press("ArrowRight")
    sitter.press("flip")
    tab.reload()
    assert sitter.last_text() == "e4"
    expect(sitter.board).to_have_attribute("flipped", "")
    assert json.loads(download(tab, "json"))["moves"] == ["e2e4", "e7e5"]
    whole = download(tab, "whole")
    assert (whole.count("[White "), whole.count("1. d4")) == (696, 1)

    part(tab, "go-on").click()
    field(tab, "seat black").select_option("")
    assert start(tab).state()["view"]["turn"] == "black"
    assert json.loads(download(tab, "json"))["options"]["draw_rules"]["repetition"] == 3


def test_a_pasted_position_is_studied_and_a_set_up_one_is_played(tab, server):
    fen = "k7/8/8/8/8/8/8/KR6 w - - 0 1"
    part(tab, "paste").click()
    tab.locator("dialog textarea").fill(fen)
    tab.locator('dialog [data-id="open"]').click()
    assert not go_by(tab, part(tab, "study").click).state()["is_live"]
    part(tab, "set-up").click()
    tab.locator('dialog [data-id="continue"]').click()
    expect(tab.locator("dialog .position")).to_be_visible()
    start(tab)
    assert options_of(tab, server) == plyboard.new("chess", start=fen).options


def test_shogi_by_the_keyboard_alone_and_in_japanese(tab):
    part(tab, "lang").select_option("ja")
    tab.locator('[data-game="shogi"]').press("Enter")
    tab.get_by_label("後手").select_option("")
    assert not re.search("[a-z]{3}", tab.locator("dialog .fields").inner_text())
    expect(tab.locator("dialog .guide")).to_contain_text("目的")
    sitter = go_by(tab, lambda: part(tab, "start").press("Enter"))
    expect(sitter.board.locator(".stage")).to_be_focused()
    part(tab, "lang").select_option("en")
    expect(sitter.board.locator(".status")).to_have_text("Sente to play")


def test_two_pages_on_one_host_see_each_others_moves(tab, server):
    one = sit(tab, server.url.rstrip("/"), "chess")
    with tab.context.new_page() as second:
        second.goto(tab.url)
        (other := Sitter(second)).state()
        one.click("6|4", "4|4")
        expect(other.board.locator(".status")).to_have_text("Black to play")
        other.click("1|4", "3|4")
    expect(one.board.locator(".status")).to_have_text("White to play")


@pytest.mark.crashes
def test_users_games_need_no_interface_code(tab, registry):
    class Broken(TicTacToeGame):
        name = "broken"

        def __init__(self):
            raise KeyError("a slip")

    plyboard.register(Broken)
    for example in ("reversi.py", "hnefatafl.py", "tactics.py", "sokoban"):
        game_class(str(EXAMPLES / example))
    tab.reload()
    expect(tab.locator('[data-game="broken"]')).to_contain_text("KeyError: 'a slip'")
    for name in ("reversi", "hnefatafl", "tactics"):
        tab.locator(f'[data-game="{name}"]').click()
        tab.locator('select[name^="seat "]').last.select_option("")
        sitter = start(tab)
        sitter.make(move := sitter.state()["view"]["legal_moves"][0])
        assert sitter.last_text() == move["text"]
        tab.locator(".home").click()

    tab.locator('[data-game="sokoban"]').click()
    sitter = go_by(tab, lambda: part(tab, "start").press("Enter"))
    for way in ("Up", "Left", "Left", "Down", "Right", "Right", "Up", "Right", "Down"):
        tab.keyboard.press(f"Arrow{way}")
    expect(part(tab, "next-level")).to_be_focused()
    go_by(tab, lambda: tab.keyboard.press("Enter"))
    expect(tab.locator("h1")).to_contain_text("Level 2")
    expect(sitter.board.locator(".stage")).to_be_focused()
