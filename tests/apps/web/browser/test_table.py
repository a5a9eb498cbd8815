"""The buttons, seats and messages around the picture, in a real browser."""

import pytest
from playwright.sync_api import expect

import plyboard
from examples.sokoban import SokobanGame
from plyboard import BoardHost
from tests.browser import OwnSite, Sitter
from tests.go.helpers import SEKI

LAST_CHECKER = "white=1:1 black=8:5,6:10 off=14,0"
PROMOTING = "7k/P7/8/8/8/8/8/K7 w - - 0 1"
LISTEN = """window.heard = [];
    for (const name of ["move", "cube", "game-end", "end"])
      board.addEventListener(name, ({ detail: d }) => heard.push([name, d.move ?? d.reason]));"""
# The host makes the computer's move at once, and the page gets the reply on `release()`.
SLOW_COMPUTER = """const send = board.send;
    board.send = async (message) => {
      const reply = await send(message);
      if (message.type !== "think") return reply;
      document.title = "thinking";
      return new Promise((resolve) => (window.release = () => resolve(reply)));
    };"""
HELD_MOVE = """board.setAttribute("pause", 1e6);
    const send = board.send;
    board.send = async (message) => {
      const reply = await send(message);
      if (message.type === "think") setTimeout(() => (document.title = "held"));
      return reply;
    };"""


def against(player, name="chess", **options):
    game = plyboard.new(name, **options)
    return game, BoardHost(game, players={game.players[1]: player}, seconds=0.05)


def button(sitter, name):
    return sitter.board.locator(f'[data-id="{name}"]')


@pytest.mark.parametrize(("name", "plies", "at"), [("undo", 0, 0), ("first", 2, 0)])
def test_a_button_works_while_the_computers_move_is_held_back(embed, name, plies, at):
    game, host = against("random")
    sitter = embed(host, HELD_MOVE, animated=True)
    sitter.board.evaluate("b => b.play('e4')")
    expect(sitter.page).to_have_title("held")
    state = sitter.press(name)
    assert (len(game.history), state["at"], state.get("error")) == (plies, at, None)


def test_stepping_back_while_the_computer_thinks_keeps_the_place(embed):
    game, host = against(lambda game: "e5")
    sitter = embed(host, LISTEN + SLOW_COMPUTER)
    sitter.board.evaluate("b => b.play('e4')")
    expect(sitter.page).to_have_title("thinking")
    sitter.press("first")
    sitter.page.evaluate("async () => { release(); await new Promise(r => setTimeout(r)); }")
    assert (sitter.state()["at"], len(game.history)) == (0, 2)
    assert sitter.page.evaluate("heard") == [["move", "e2e4"], ["move", "e7e5"]]
    expect(sitter.board.locator(".notice")).to_contain_text("An earlier position")
    sitter.board.locator("form input").press_sequentially("Nc3\n")
    expect(sitter.board.locator(".notice.error")).to_contain_text("earlier position")
    assert (sitter.state()["at"], len(game.history)) == (0, 2)


def test_a_double_click_ends_one_turn_and_resigning_asks_first(embed):
    game = plyboard.new("chess_football")
    sitter = embed(BoardHost(game))
    button(sitter, "move end").dblclick()
    sitter.state()
    assert len(game.history) == 1

    game = plyboard.new("four_player_chess", variant="ffa")
    for move in ("h2h4", "b7c7", "g13g12", "m8l8"):  # Red's king has room to walk.
        game.play(move)
    sitter = embed(BoardHost(game))
    button(sitter, "act resign").dblclick()
    expect(sitter.board.get_by_role("dialog")).to_contain_text("Red: Resign?")
    sitter.page.keyboard.press("Escape")
    assert (sitter.state()["view"]["plies"], sitter.board.get_by_role("dialog").count()) == (4, 0)
    sitter.press("act resign")
    button(sitter, "yes").dblclick()
    for _ in range(3):
        sitter.make(sitter.state()["view"]["legal_moves"][0])
    assert [ply.player for ply in game.history if ply.action] == ["red"]
    assert (game.last_ply.player, game.turn) == ("red", "blue")  # The king has walked by itself.


def test_a_failed_request_for_the_computers_move_is_told_and_made_again(embed):
    game, host = against("random")
    script = """const send = board.send;
        window.isDown = true;
        board.send = (message) => message.type === "think" && isDown
          ? Promise.reject(new TypeError("Failed to fetch"))
          : send(message);"""
    sitter = embed(host, script)
    sitter.board.evaluate("b => b.play('e4')")
    expect(sitter.board.locator(".status")).to_have_text("Black could not move")
    expect(sitter.board.locator(".notice")).to_have_text("The server does not answer.")
    sitter.page.evaluate("isDown = false")
    expect(sitter.board.locator(".status")).to_have_text("White to play")
    assert len(game.history) == 2
    expect(sitter.board.locator(".notice.error")).to_have_count(0)


@pytest.mark.crashes
def test_an_exception_in_a_players_code_is_shown_and_can_be_tried_again(embed):
    replies = iter([lambda: 1 / 0, lambda: "e5"])
    game, host = against(lambda game: next(replies)())
    sitter = embed(host)
    sitter.board.evaluate("b => b.play('e4')")
    expect(sitter.board.locator(".notice")).to_contain_text("ZeroDivisionError")
    sitter.press("retry")
    assert game.last_ply.text == "e5"


def test_an_engine_in_a_seat(embed, program):
    game, host = against(engine := f"uci:{program('stockfish')}")
    sitter = embed(host)
    sitter.click("6|4", "4|4")
    assert len(game.history) == 2
    expect(sitter.board.locator(".seat").last).to_contain_text(engine.rpartition("/")[2])


def test_the_suggestion_marks_seki_and_the_computer_puts_marks_right_once(embed):
    options = {"start": f"{SEKI} b - 0 0 scoring", "rules": "japanese", "komi": 0}
    sitter = embed(BoardHost(plyboard.new("go", **options)))
    sitter.press("hint")
    expect(sitter.board.locator(".notice")).to_contain_text("Hint: Suggest")
    assert sitter.press("act suggest-dead")["view"]["status"]["scores"] == [36, 12]

    sitter = embed(against("easy", "go", **options)[1])
    sitter.click("8|2")
    assert sitter.press("move accept")["view"]["status"]["scores"] == [36, 12]
    sitter.click("8|2")
    assert sitter.press("move accept")["view"]["status"]["state"] == "playing"


@pytest.mark.parametrize("device", ["embed", "embed_on_phone"])
def test_a_match_waits_at_the_end_of_each_game_and_nothing_shifts(request, device):
    game, host = against("random", "backgammon", preset="backgammon-5", seed=1, start=LAST_CHECKER)
    sitter = request.getfixturevalue(device)(host, LISTEN)
    places = []

    def press(name):
        state = sitter.press(name)
        top = sitter.board.bounding_box()["y"]
        places.append([button(sitter, each).bounding_box()["y"] - top for each in ("back", "flip")])
        return state

    press("move double")
    press("move roll")
    sitter.board.evaluate("b => b.play(b.state.view.legal_moves[0].move)")
    expect(sitter.board.locator(".status")).to_have_text("White won the game · Gammon")
    assert "off=15,0" in sitter.state()["svg"]
    assert (game.last_ply.player, game.status().scores) == ("white", (4, 0))
    assert press("nextGame")["can_move"]
    press("act resign")
    press("yes")
    assert [each for each in sitter.page.evaluate("heard") if each[0] != "move"] == [
        ["cube", "double"],
        ["cube", "take"],
        ["game-end", "gammon"],
        ["end", "resignation"],
    ]
    assert (press("again")["view"]["plies"], game.status().scores) == (0, (0, 0))
    assert places == places[:1] * 6


def test_a_page_names_the_players_and_brings_its_own_dice(embed):
    host = BoardHost(game := plyboard.new("backgammon", chance="manual"))
    script = """board.names = { white: "<b>Ada</b>", black: "Bo" };
        board.addEventListener("need-dice", () => board.play("52"));"""
    sitter = embed(host, LISTEN + script)
    expect(sitter.board.locator(".status")).to_have_text("<b>Ada</b> to play")
    assert (len(game.history), game.position.dice) == (1, (5, 2))
    assert sitter.page.evaluate("heard") == []
    expect(sitter.board.locator(".seats")).to_contain_text("Bo")
    sitter.press("settings")
    expect(sitter.board.locator('option[value="black"]').first).to_have_text("Black")


def test_two_boards_on_one_host_follow_each_other_and_lose_no_press_or_message(embed):
    host = BoardHost(game := plyboard.new("chess"))
    one, other = (embed(host, 'board.setAttribute("poll", 50)') for _ in range(2))
    one.click("6|4", "4|4")
    expect(other.board.locator(".status")).to_have_text("Black to play")
    other.click("1|4", "4|4")
    other.board.evaluate("b => b.refresh()")
    expect(other.board.locator(".notice")).to_contain_text("cannot move to e4")
    button(other, "undo").hover()
    other.page.mouse.down()
    other.board.evaluate("b => b.refresh()")
    other.page.mouse.up()
    expect(one.board.locator(".status")).to_have_text("White to play")
    assert game.history == ()


def test_the_element_has_a_size_in_any_parent_and_promotes_without_its_controls(embed):
    host = BoardHost(game := plyboard.new("chess", start=PROMOTING))
    sitter = embed(host, 'board.setAttribute("controls", "off")')
    for style in (
        "display: flex; justify-content: center; align-items: center",
        "display: flex; flex-direction: column; align-items: center",
        "display: grid; place-items: center",
        "display: grid; place-content: center",
    ):
        for width in (1100, 300):
            sitter.page.evaluate(f"document.body.style = '{style}; width: {width}px'")
            assert 290 <= sitter.board.locator(".stage").bounding_box()["width"] <= width, style
    sitter.click("1|0", "0|0")
    sitter.press("move a7a8n")
    assert game.last_ply.text == "a8=N"


def test_properties_that_are_set_before_the_module_loads_are_kept(page):
    early = """<ply-board sound></ply-board><script>
        const board = document.querySelector("ply-board");
        board.playSound = (name) => (document.title = name);
        board.names = { black: "Bo" };
        board.strings = { en: { undo: "Take back" } };
        window.start = () => {
          board.send = sendTo(0);
          import("./board.js");
        };
        </script>"""
    OwnSite(page, [], early).hosts.append(BoardHost(plyboard.new("chess")))
    page.evaluate("start()")
    (sitter := Sitter(page)).state()
    sitter.click("6|4", "4|4")
    expect(page).to_have_title("clack")
    expect(sitter.board.locator(".status")).to_have_text("Bo to play")
    expect(button(sitter, "undo")).to_have_text("Take back")


def test_a_puzzle_shows_its_solution(embed):
    sitter = embed(BoardHost(game := SokobanGame(start="######\n#@ $.#\n######")))
    sitter.press("solve")
    assert (len(game.history), game.status().state) == (2, "won")
    assert sitter.press("undo")["can_move"]


def test_clocks_are_shown_and_nothing_is_taken_back(embed):
    game = plyboard.new("chess")
    sitter = embed(BoardHost.timed(game, "86400", players={"black": "random"}, seconds=0))
    expect(sitter.board.get_by_role("timer")).to_have_text(["1d 0:00", "1d 0:00"])
    sitter.click("6|4", "4|4")
    expect(sitter.board.get_by_role("timer").first).to_contain_text("23:5")
    expect(button(sitter, "hint")).to_have_count(0)
    assert sitter.resign()["status"]["winner"] == "black"


def test_a_sites_own_refusal_is_shown_even_without_controls_and_the_board_asks_again(embed):
    script = """board.setAttribute("controls", "off");
        const send = board.send;
        window.isRefused = true;
        board.send = async (message) => isRefused ? { detail: "Not signed in" } : send(message);
        board.addEventListener("refusal", () => setTimeout(() => (isRefused = false)));"""
    sitter = embed(BoardHost(plyboard.new("chess")), script)
    sitter.page.evaluate("isRefused = true")
    sitter.click("6|4")
    expect(sitter.board.locator(".notice")).to_contain_text("Not signed in")
    expect(sitter.board.locator(".notice")).to_be_visible()
    sitter.click("6|4")
    expect(sitter.board.locator(".notice")).to_be_hidden()
