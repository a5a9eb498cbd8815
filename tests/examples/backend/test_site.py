"""The site in real browsers, against the real server."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import plyboard
from tests.browser import PATIENCE, Sitter
from tests.examples.backend.helpers import server, stored_events
from tests.servers import client, eventually, free_port

SQUARE = plyboard.new("chess").from_square
PLIES = '.list [data-id^="ply "]'


class Visitor(Sitter):
    def move(self, text):
        self.expect_status("Your move")
        self.click(SQUARE(text[:2]), SQUARE(text[2:]))

    def expect_status(self, words):
        expect(self.board.locator(".status")).to_have_text(words)

    def expect_moves(self, *texts):
        expect(self.board.locator(PLIES)).to_have_text(list(texts))

    def take_seat(self, link, seat):
        self.page.goto(link)
        self.page.get_by_role("button", name=f"Play {seat}").click()
        self.page.wait_for_url(re.compile("seat="))
        self.state()
        return self

    def arrive_seated(self, link, seat):
        """As `take_seat`, but with a token got beforehand, which saves loading a page."""
        url, _, game = link.partition("/play/")
        with client(url) as http:
            token = http.post(f"/games/{game}/seats/{seat}").json()["token"]
        self.page.add_init_script(f"if (location.host) localStorage['{game} {seat}'] = '{token}'")
        self.page.goto(f"{link}?seat={seat}")
        self.state()
        return self


@pytest.fixture
def visitor(browser):
    """Makes a person with a browser of their own."""
    errors = []
    with ExitStack() as cleanup:

        def make(**settings):
            settings.setdefault("viewport", {"width": 1200, "height": 900})
            context = cleanup.enter_context(
                browser.new_context(reduced_motion="reduce", **settings)
            )
            context.set_default_timeout(PATIENCE)
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(str(error)))
            return Visitor(page)

        yield make
    assert errors == []


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="module")
def url(folder):
    with server(folder) as (address, _):
        yield address


def new_link(url, game="chess", clock="900+10", **options):
    with client(url) as http:
        made = http.post("/games", json={"game": game, "clock": clock, "options": options})
    return f"{url}/play/{made.json()['id']}"


def pair(visitor, link):
    return visitor().arrive_seated(link, "white"), visitor().arrive_seated(link, "black")


def test_a_whole_game_between_two_pages_with_a_third_watching(visitor, url):
    white, watcher = visitor(), visitor()
    white.page.goto(url)
    white.page.get_by_label("Clock").select_option("900+10")
    white.page.get_by_role("button", name="Create the game").click()
    white.expect_status("Waiting for the players")
    link = white.page.get_by_label("Send this link").input_value()
    watcher.page.goto(link)
    black = visitor(has_touch=True, viewport={"width": 390, "height": 844}).take_seat(link, "Black")
    expect(watcher.page.get_by_role("button", name="Play Black")).to_have_count(0)
    assert white.centre("0|0")[1] < white.centre("7|0")[1]
    assert black.centre("0|0")[1] > black.centre("7|0")[1]
    expect(watcher.board.locator('[data-clock="white"]')).to_have_text(re.compile("^1[0-4]:"))
    expect(watcher.board.locator('[data-clock="black"]')).to_have_text("15:00")

    white.move("a2a3")
    white.press("offer takeback")
    expect(black.board.locator(".offer")).to_contain_text("White asks to take back a move.")
    black.press("accept takeback")
    watcher.expect_moves()
    white.move("f2f3")
    black.expect_moves("f3")
    for square in ("e7", "e5"):
        black.page.touchscreen.tap(*black.centre(SQUARE(square)))
        black.state()
    white.expect_status("Your move")
    white.click(SQUARE("g2"))
    black.press("offer draw")
    expect(watcher.board.locator(".offer")).to_have_text("Black offers a draw. Waiting for White.")
    expect(white.board.locator('[data-id="decline draw"]')).to_be_visible()
    white.click(SQUARE("g4"))  # The pawn is still in hand, and to move is to decline.
    expect(black.board.locator(".offer")).to_be_empty()

    for intruder in (white, watcher):
        intruder.expect_moves("f3", "e5", "g4")
        intruder.board.evaluate("b => b.play('Qh4')")
        assert intruder.state()["error"]["reason"] in ("out-of-turn", "no-seat")
    black.board.locator("form input").press_sequentially("Qh4\n")
    for each in (white, black, watcher):
        each.expect_status("Black won · Checkmate")
    with watcher.page.expect_download() as download:
        watcher.page.get_by_text("Download the record").click()
    (record,) = plyboard.read(download.value.path(), format="pgn")
    assert (record.tags["Result"], record.tags["TimeControl"]) == ("0-1", "900+10")
    assert all(node.clock for node in record.main_line())


def test_a_flag_falls_while_nobody_is_connected(visitor, url, folder):
    link = new_link(url, clock={"white": "900", "black": "0.2"})
    white, black = pair(visitor, link)
    black.page.goto("about:blank")
    white.expect_status("Your move")
    token = white.page.evaluate("Object.values(localStorage)[0]")
    white.page.goto("about:blank")
    with client(url) as http:
        body, seat = {"move": "e4", "revision": 1}, {"Authorization": f"Bearer {token}"}
        http.post(link.replace("play", "games") + "/moves", json=body, headers=seat)
    eventually(lambda: stored_events(folder, link)[-1]["type"] == "flag")
    black.page.goto(link)
    black.page.get_by_role("button", name="Return to Black").click()
    black.expect_status("White won · Out of time")
    black.expect_moves("e4", "Out of time")
    expect(black.board.locator('[data-clock="black"]')).to_have_text("0:00.0")


def test_a_dropped_connection_clears_its_notice_and_catches_up(visitor, url):
    white, black = pair(visitor, new_link(url))
    white.expect_status("Your move")
    white.page.context.set_offline(True)
    white.board.evaluate("b => b.play('e4')")
    expect(white.board.locator(".notice")).to_have_text("The server does not answer.")
    white.page.context.set_offline(False)
    expect(white.board.locator(".notice")).to_be_empty()

    black.page.context.set_offline(True)
    white.move("e2e4")
    white.press("offer draw")
    expect(black.page.get_by_role("alert")).to_contain_text("The connection is lost")
    black.page.context.set_offline(False)
    black.expect_moves("e4")
    expect(black.page.get_by_role("alert", include_hidden=True)).to_be_empty()
    expect(black.board.locator(".notice")).to_be_empty()
    black.press("accept draw")
    white.expect_status("Draw · Agreement")


def test_a_server_that_is_killed_in_mid_game_loses_nothing(visitor, tmp_path):
    port = free_port()
    with server(tmp_path, port) as (url, process):
        white, black = pair(visitor, new_link(url))
        white.move("e2e4")
        black.move("e7e5")
        before = black.press("offer draw")["view"]
        process.kill()
        expect(white.page.get_by_role("alert")).to_contain_text("The connection is lost")
    with server(tmp_path, port):
        black.board.evaluate("b => b.refresh()")
        after = black.state()["view"]
        assert (
            after["clocks"].pop("white")["remaining"] < before["clocks"].pop("white")["remaining"]
        )
        assert after == before
        white.move("g1f3")
        black.expect_moves("e4", "e5", "Nf3")


def test_players_on_two_server_processes_meet(visitor, url, folder):
    with server(folder) as (other_url, _):
        link = new_link(url)
        white = visitor().arrive_seated(link, "white")
        black = visitor().arrive_seated(link.replace(url, other_url), "black")
        white.move("e2e4")
        black.move("e7e5")
        white.expect_moves("e4", "e5")
        white.resign()
        black.expect_status("Black won · Resignation")


def test_either_player_marks_dead_stones(visitor, url):
    white, black = pair(visitor, new_link(url, "go", "900+5x30", size=5))
    black.expect_status("Your move")
    black.click("2|2")
    white.expect_status("Your move")
    white.click("0|0")
    for each in (black, white):
        each.press("move pass")
    assert white.state()["view"]["turn"] == "black"
    white.click("0|0")
    black.expect_moves("C3", "A5", "Pass", "Pass", "Dead or alive: A5")
    for each in (black, white):
        each.press("move accept")
    black.expect_status("Black won · By 17.5 points")


@pytest.mark.parametrize(("game", "clock"), [("go", "9000+25x300"), ("backgammon", "1/864000")])
def test_long_clocks_fit_a_phone(visitor, url, game, clock):
    phone = visitor(viewport={"width": 360, "height": 740})
    phone.arrive_seated(new_link(url, game, clock), "black")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("game", ["chess", "backgammon"])
def test_a_small_phone_shows_the_link_an_offer_and_its_answer(visitor, url, game):
    link, small = new_link(url, game), {"width": 375, "height": 560}
    phone = visitor(has_touch=True, viewport=small).arrive_seated(link, "white")
    expect(phone.page.get_by_label("Send this link")).to_be_in_viewport(ratio=1)
    black = visitor().arrive_seated(link, "black")
    black.press("offer draw")
    decline = phone.board.locator('[data-id="decline draw"]')
    expect(decline).to_be_in_viewport(ratio=1)
    decline.tap()
    expect(black.board.locator(".offer")).to_have_text("White declined.")


def test_a_computer_answers_in_the_page(visitor, url):
    black = visitor()
    black.page.goto(url)
    black.page.get_by_label("You play").select_option("black")
    black.page.get_by_label("Against").select_option("easy")
    black.page.get_by_role("button", name="Create the game").click()
    black.move("g8f6")
    expect(black.board.locator(PLIES)).to_have_count(3)
    expect(black.board.locator(".seat").first).to_contain_text("White (easy computer)")
