"""The page of `plyboard serve`, in a real browser."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

import plyboard
from tests.browser import Sitter, sit, upload
from tests.seeded import PLYBOARD
from tests.servers import serving

EXAMPLES = Path(__file__).parents[4] / "examples"
LAST_CHECKER = "white=1:1 black=8:5,6:10 off=14,0"
SERVE = *PLYBOARD, "serve", "--no-browser", "--port", "{port}"


@pytest.mark.parametrize("game", plyboard.games())
def test_play_get_a_reply_undo_save_and_reopen(page, url, game, tmp_path):
    page.goto(url)
    page.locator(f'[data-game="{game}"]').click()
    for seat in page.locator('select[name^="seat "]').all()[1:]:
        seat.select_option("easy")
    page.locator('[data-id="start"]').click()
    sitter, rng = Sitter(page), random.Random(1)
    played, replies = sitter.state()["view"], 0
    for _ in range(7):  # A turn may take several moves.
        if replies < 2 and not played["status"]["is_over"]:
            sitter.make(rng.choice(played["legal_moves"]))
            before, played = played, sitter.state()["view"]
            replies += len(played["players"]) == 1 or played["last_ply"]["player"] != before["turn"]
    assert played["plies"] > before["plies"]
    assert sitter.press("undo")["view"] == before
    assert sitter.press("redo")["view"] == played
    page.reload()
    assert sitter.state()["view"] == played

    with page.expect_download() as download:
        page.locator('[data-id="download json"]').click()
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    saved = plyboard.load(path.read_text())
    assert len({ply.player for ply in saved.history} & set(saved.players)) == len(saved.players)
    upload(page, path)
    assert sitter.state()["view"] == played == saved.view()


def test_the_next_game_keeps_the_setup_and_the_finished_one(page, url):
    sitter = sit(page, url, "checkers", {"black": "easy"}, variant="russian")
    sitter.press("flip")
    page.reload()
    expect(sitter.board).to_have_attribute("flipped", "")
    sitter.resign()
    finished = page.url
    sitter.board.locator('[data-id="again"]').click()
    expect(sitter.board.locator(".status")).to_have_text("White to play")
    assert sitter.state()["computers"] == {"black": "easy"}
    page.go_back()
    expect(sitter.board.locator(".status")).to_contain_text("Black won")
    assert page.url == finished
    page.get_by_role("button", name="New game").click()
    expect(page.locator('[name="option variant"]')).to_have_value("russian")
    expect(page.locator('[name="seat black"]')).to_have_value("easy")


def test_the_form_shows_what_a_preset_will_start(page, url):
    page.goto(url)
    page.locator('[data-game="backgammon"]').click()
    page.locator('[name="preset"]').select_option("Hypergammon")
    expect(page.locator('[name="option variant"]')).to_have_value("hypergammon")
    page.locator('[data-id="start"]').click()
    assert Sitter(page).state()["view"]["state"]["variant"] == "hypergammon"


def test_a_records_save_holds_the_line_in_view(page, url, tmp_path):
    (path := tmp_path / "a.pgn").write_text("1. e4 e5 (1... c5 2. Nf3) 2. Bc4 *")
    page.goto(url)
    upload(page, path)
    (sitter := Sitter(page)).press("forward")
    sitter.press("branch c5")
    with page.expect_download() as download:
        page.locator('[data-id="download json"]').click()
    assert json.loads(download.value.path().read_text())["moves"] == ["e2e4", "c7c5", "g1f3"]


def test_a_records_words_stay_text(page, url, tmp_path):
    nasty = "<img src=x onerror=alert(1)>"
    (path := tmp_path / "a.pgn").write_text(
        f'[White "{nasty}"] {{{nasty}}} 1. e4 * [White "b"] 1. d4 *'
    )
    page.goto(url)
    upload(page, path)
    expect(page.locator("ply-board .remarks")).to_have_text(f"{nasty}White: {nasty}")
    assert page.locator("main img").count() == 0
    page.locator("main .bar select").select_option("2")
    expect(page.locator("ply-board .list")).to_have_text("d4")


@pytest.mark.parametrize("example", ["reversi.py", "hnefatafl.py", "tactics.py", "sokoban"])
def test_a_users_game_needs_no_interface_code(page, example):
    with serving(*SERVE, EXAMPLES / example) as address:
        sitter = sit(page, address, example.removesuffix(".py"))
        state = sitter.state()
        move = state["view"]["legal_moves"][0]
        if keys := {text: key for key, text in state["keys"].items()}:
            page.keyboard.press(f"Arrow{keys[move['move'].lower()].title()}")
        else:
            sitter.make(move)
        assert sitter.last_text() == move["text"]
        page.close()  # Otherwise it would poll a server that has ended.


def test_two_pages_on_one_host_see_each_others_moves(page, url):
    one = sit(page, url, "chess")
    other = Sitter(page.context.new_page())
    other.page.goto(page.url)
    other.state()
    one.click("6|4", "4|4")
    expect(other.board.locator(".list button")).to_have_text(["e4"])
    other.click("1|4", "3|4")
    expect(one.board.locator(".list button")).to_have_text(["e4", "e5"])


def test_shogi_from_its_card_with_a_drop_by_the_keyboard(page, url):
    page.goto(url)
    page.locator('[data-game="shogi"]').click()
    page.get_by_label("Gote").select_option("")
    page.get_by_label("Notation").select_option("usi")
    page.get_by_text("More options").click()
    page.locator('[name="option start"]').fill("4k4/9/9/9/9/9/9/9/4K4 b G 1")
    page.locator('[data-id="start"]').click()
    (sitter := Sitter(page)).state()
    sitter.board.locator(".stage").focus()
    for key in ["ArrowDown"] * 7 + ["Enter", "ArrowUp", "ArrowUp", "Enter"]:
        page.keyboard.press(key)
    assert sitter.last_text().startswith("G*")
    expect(sitter.board.locator(".status")).to_have_text("Gote to play")
