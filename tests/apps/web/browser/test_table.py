"""The buttons, seats and messages around the picture, in a real browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import plyboard
from tests.browser import sit
from tests.go.helpers import SEKI
from tests.seeded import PLYBOARD
from tests.servers import client

EXAMPLES = Path(__file__).parents[4] / "examples"
LAST_CHECKER = "white=1:1 black=8:5,6:10 off=14,0"
SERVE = *PLYBOARD, "serve", "--no-browser", "--port", "{port}"


def test_the_page_answers_while_the_computer_thinks(page, url):
    with client(url) as http:
        request = {"game": "chess", "players": {"white": "strong"}, "seconds": 6}
        page.goto(f"{url}/#{http.post('/api/new', json=request).json()['table']}")
    board = page.locator("ply-board")
    expect(board.locator(".status")).to_contain_text("thinking")
    board.locator('[data-id="act resign"]').click()
    expect(board.locator(".status")).to_have_text("White won · Resignation")


@pytest.mark.parametrize(
    ("button", "plies", "at"), [("undo", 0, 0), ("act resign", 3, 3), ("first", 2, 0)]
)
def test_a_button_works_while_the_computers_move_is_held_back(embed, button, plies, at):
    sitter.page.emulate_media(reduced_motion="no-preference")
    host = plyboard.BoardHost(game := plyboard.new("chess"), players={"black": "random"})
    script = """board.setAttribute("pause", 1e6);
        const send = board.send;
        board.send = async (message) => {
          const reply = await send(message);
          if (message.type === "think") setTimeout(() => (document.title = "held"));
          return reply;
        };"""
    sitter = embed(host, script)
    sitter.board.evaluate("b => b.play('e4')")
    expect(sitter.page).to_have_title("held")
    state = sitter.press(button)
    assert (len(game.history), state["at"], state.get("error")) == (plies, at, None)


def test_an_earlier_position_takes_no_move_and_holds_the_computers(embed):
    host = plyboard.BoardHost(game := plyboard.new("chess"), players={"black": "random"})
    game.play("e4")
    version = host.handle({"type": "show"})["version"]
    assert not host.handle({"type": "think", "at": 0, "version": version})["computer_is_due"]
    assert len(game.history) == 1
    (sitter := embed(host, "")).press("first")
    expect(sitter.board.locator(".notice")).to_contain_text("An earlier position")
    sitter.board.locator("form input").fill("Nc3")
    sitter.page.keyboard.press("Enter")
    expect(sitter.board.locator(".notice.error")).to_contain_text("go to the last one")
    assert len(game.history) == 2


def test_the_suggestion_marks_seki_and_is_given_as_a_hint(page, url):
    sitter = sit(page, url, "go", start=f"{SEKI} b - 0 0 scoring", rules="japanese", komi=0)
    sitter.press("hint")
    expect(sitter.board.get_by_text("Hint: Suggest dead stones and seki").first).to_be_visible()
    assert sitter.press("act suggest-dead")["view"]["status"]["scores"] == [36, 12]


def test_the_computer_puts_marks_right_once_and_then_plays_on(page, url):
    options = {"start": f"{SEKI} b - 0 0 scoring", "rules": "japanese", "komi": 0}
    sitter = sit(page, url, "go", {"white": "easy"}, **options)
    sitter.click("8|2")
    assert sitter.press("move accept")["view"]["status"]["scores"] == [36, 12]
    sitter.click("8|2")
    assert sitter.press("move accept")["view"]["status"]["state"] == "playing"


def test_a_match_waits_at_the_end_of_each_game_and_nothing_shifts(embed):
    game = plyboard.new("backgammon", preset="backgammon-5", seed=1, start=LAST_CHECKER)
    script = """window.heard = [];
        for (const name of ["cube", "game-end", "end"])
          board.addEventListener(name, ({ detail: d }) => heard.push([name, d.move ?? d.reason]));
        """
    sitter = embed(plyboard.BoardHost(game, players={"black": "random"}), script)
    places = []

    def press(name):
        state = sitter.press(name)
        places.append(sitter.board.locator('[data-id="flip"]').bounding_box())
        return state

    press("move double")
    press("move roll")
    sitter.make(sitter.state()["view"]["legal_moves"][0])
    expect(sitter.board.locator(".status")).to_have_text("White won the game · Gammon")
    assert "off=15,0" in sitter.state()["svg"]
    assert (game.last_ply.player, game.status().scores) == ("white", (4, 0))
    assert press("nextGame")["can_move"]
    press("act resign")
    assert sitter.page.evaluate("heard") == [
        ["cube", "double"],
        ["cube", "take"],
        ["game-end", "gammon"],
        ["end", "resignation"],
    ]
    assert (press("again")["view"]["plies"], game.status().scores) == (0, (0, 0))
    assert places == places[:1] * 5


def test_the_element_in_a_page_of_ones_own(embed):
    host = plyboard.BoardHost(game := plyboard.new("chess"))
    script = 'board.addEventListener("move", (event) => (document.title = event.detail.text));'
    embed(host, script).click("6|4", "4|4")
    assert sitter.page.title() == game.last_ply.text == "e4"


def test_a_page_names_the_players_and_brings_its_own_dice(embed):
    host = plyboard.BoardHost(game := plyboard.new("backgammon", chance="manual"))
    script = """board.names = { white: "<b>Ada</b>", black: "Bo" };
        board.addEventListener("need-dice", () => board.play("52"));"""
    embed(host, script)
    expect(sitter.page.locator("ply-board .status")).to_have_text("<b>Ada</b> to play")
    assert (len(game.history), game.position.dice) == (1, (5, 2))
    expect(sitter.page.locator("ply-board .seats")).to_contain_text("Bo")
    expect(sitter.page.locator('ply-board option[value="black"]').first).to_have_text("Black")


def test_a_refresh_loses_no_press_and_no_message(page, url):
    sitter = sit(page, url, "chess")
    sitter.click("6|4", "4|4", "1|4", "4|4")
    sitter.board.evaluate("b => b.refresh()")
    expect(sitter.board.locator(".notice")).to_contain_text("cannot move to e4")
    sitter.board.locator('[data-id="undo"]').hover()
    page.mouse.down()
    sitter.board.evaluate("b => b.refresh()")
    page.mouse.up()
    assert sitter.state()["view"]["plies"] == 0
