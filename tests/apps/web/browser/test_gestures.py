"""The mouse, the finger and the keyboard on the picture, in a real browser."""

import pytest
from playwright.sync_api import expect

import plyboard
from examples.sokoban import SokobanGame
from examples.tactics import TacticsGame

GOAL_IN_ONE = "9/4k4/9/9/9/9/4Q4/9/9/9/4K4/9 w E6"
TALL_PAGE = 'document.body.style.height = "3000px"'
# Every sound, picture and slide is noted as it begins, so that no test depends on when it looks.
WATCH = """
    board.setAttribute("sound", "");
    board.heard = [];
    board.playSound = (name) => board.heard.push(name);
    board.slid = [];
    SVGElement.prototype.animate = function (keyframes, timing) {
        const what = this.dataset.item ?? this.dataset.token;
        if (board.shadowRoot.contains(this)) board.slid.push([what, keyframes.length - 1]);
        return Element.prototype.animate.call(this, keyframes, timing);
    };
"""


def host_of(name, *moves, players=None, **options):
    game = plyboard.new(name, **options)
    for move in moves:
        game.play(move)
    return plyboard.BoardHost(game, players=players, seconds=0.01), game


def coords(game, *squares):
    return [game.position.from_square(square) for square in squares]


def drag(sitter, origin, target):
    mouse = sitter.page.mouse
    start, end = sitter.centre(origin), sitter.centre(target)
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=2)
    mouse.up()
    return sitter.state()


def marked(sitter, attribute):
    squares = sitter.board.locator(f"[{attribute}]")
    script = "(all, name) => all.map(each => [each.dataset.coord, each.getAttribute(name)])"
    return dict(squares.evaluate_all(script, attribute))


def wait_until(sitter, condition):
    sitter.page.wait_for_function(f"b => {condition}", arg=sitter.board.element_handle())


class Fingers:
    """Real touches, from which the browser itself makes taps, scrolls and pinches."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.time = page.evaluate("Date.now() / 1000")

    def rest(self, seconds):
        """Each touch bears its time, so that nothing has to wait."""
        self.time += seconds

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.rest(seconds=0.02)
        event = {"type": kind, "touchPoints": touches, "timestamp": self.time}
        self.session.send("Input.dispatchTouchEvent", event)

    def move(self, *ways, steps=4):
        for step in range(1, steps + 1):
            share = step / steps
            points = [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in ways]
            self.touch("touchMove", *points)

    def pinch_open(self, x, y):
        ways = [((x + side * 45, y), (x + side * 150, y)) for side in (-1, 1)]
        self.touch("touchStart", *(start for start, _ in ways))
        self.move(*ways, steps=6)
        self.touch("touchEnd")

    def swipe_up(self, x, y):
        """The finger rests before it lifts, so that the page does not glide on."""
        self.touch("touchStart", (x, y))
        self.move(((x, y), (x, y - 100)))
        self.rest(seconds=1)
        self.touch("touchEnd")


def test_a_finger_scrolls_and_zooms_a_go_board_and_places_by_two_taps(embed_on_phone):
    host, game = host_of("go")
    sitter = embed_on_phone(host, TALL_PAGE)
    page, fingers = sitter.page, Fingers(sitter.page)
    for coord in ("3|3", "15|15"):
        page.touchscreen.tap(*sitter.centre(coord))
        wait_until(sitter, f"b.state.clicked[0] === '{coord}'")
    stone = sitter.board.locator(".ghost").bounding_box()
    middle = stone["x"] + stone["width"] / 2, stone["y"] + stone["height"] / 2
    assert middle == pytest.approx(sitter.centre("15|15"), abs=2)
    assert game.history == ()
    page.touchscreen.tap(*sitter.centre("15|15"))
    wait_until(sitter, "b.state.view.plies === 1")

    fingers.swipe_up(*sitter.centre("12|9"))
    page.wait_for_function("scrollY > 0")
    square = sitter.board.locator('[data-coord="9|9"]')
    small, (x, y) = square.bounding_box()["width"], sitter.centre("9|9")
    fingers.pinch_open(x, y)
    expect(sitter.board.locator(".stage.zoomed")).to_be_visible()
    assert square.bounding_box()["width"] > 1.5 * small
    assert (sitter.state()["clicked"], len(game.history)) == ([], 1)


def test_a_finger_drags_a_piece_and_else_moves_the_page(embed_on_phone):
    host, game = host_of("chess")
    sitter = embed_on_phone(host, TALL_PAGE)
    page, fingers = sitter.page, Fingers(sitter.page)
    start, halfway, end = map(sitter.centre, ("6|4", "5|4", "4|4"))
    fingers.touch("touchStart", start)
    fingers.move((start, halfway))
    wait_until(sitter, "b.state.picked === '6|4'")  # This reply has replaced the picture.
    fingers.move((halfway, end))
    expect(sitter.board.locator(".carried")).to_be_visible()
    fingers.touch("touchEnd")
    wait_until(sitter, "b.state.view.plies === 1")
    assert (game.last_ply.text, page.evaluate("scrollY")) == ("e4", 0)

    fingers.pinch_open(*sitter.centre("1|3"))  # Both fingers come down on pieces.
    page.wait_for_function("visualViewport.scale > 1")
    fingers.session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
    fingers.swipe_up(*sitter.centre("4|4"))
    page.wait_for_function("scrollY > 0")
    assert (sitter.state()["clicked"], len(game.history)) == ([], 1)


def test_the_mouse_shows_a_stone_and_places_only_one(embed):
    host, game = host_of("go", size=5, komi=0.5)
    sitter = embed(host)
    sitter.page.mouse.move(*sitter.centre("1|1"))
    expect(sitter.board.locator(".ghost")).to_be_visible()
    assert drag(sitter, "1|1", "3|3")["view"]["plies"] == 0
    sitter.click("2|2", "0|0")
    game.play("pass"), game.play("pass")
    sitter.board.evaluate("b => b.refresh()")
    sitter.page.mouse.dblclick(*sitter.centre("0|0"))
    assert sitter.state()["view"]["plies"] == 5
    assert game.last_ply.text == "toggle-dead A5"


def test_refusals_mark_their_squares_and_leave_the_picture_alone(embed):
    host, game = host_of("chess", start="4r2k/P7/8/8/8/8/4N3/4K3 w - - 0 1")
    sitter = embed(host)
    knight, target, king, rook = coords(game, "e2", "c3", "e1", "e8")
    sitter.board.locator(".stage > svg").evaluate("svg => svg.isFirst = true")
    sitter.click(rook)
    assert marked(sitter, "data-role") == {rook: "piece"}
    assert sitter.board.locator(".stage > svg").evaluate("svg => svg.isFirst")
    assert drag(sitter, knight, target)["clicked"] == []
    expect(sitter.board.locator(".notice")).to_contain_text("check")
    roles = {knight: "piece", target: "target", king: "king", rook: "attacker"}
    assert marked(sitter, "data-role") == roles
    sitter.click("1|0")
    assert len(drag(sitter, "1|0", "0|0")["choices"]) == 4
    assert marked(sitter, "data-role") == {}
    assert sitter.press("move a7a8r")["view"]["last_ply"]["move"] == "a7a8r"
    expect(sitter.board.locator(".carried")).to_have_count(0)


def test_a_piece_in_hand_is_picked_put_down_and_dragged(embed):
    host, _ = host_of("fairy_chess", variant="minishogi", start="4k/5/5/5/K4[GS] w 0 1")
    sitter = embed(host)
    silver, mouse = sitter.board.locator('[data-prefix="S@"]'), sitter.page.mouse
    for prefix in ("S@", ""):
        silver.click(force=True)
        assert sitter.state()["prefix"] == prefix
    sitter.click("2|2")
    assert sitter.state()["error"]["reason"] == "no-piece"
    silver.hover(force=True)
    mouse.down()
    mouse.move(*sitter.centre("2|2"), steps=2)
    mouse.up()
    assert sitter.state()["view"]["last_ply"]["move"] == "S@c3"


def test_the_keyboard_has_the_arrows_only_when_it_came_by_itself(embed):
    script = """board.arrows = 0; board.onkeydown = (event) => board.arrows += 1"""
    sitter = embed(host_of("chess")[0], script)
    keyboard, spoken = sitter.page.keyboard, sitter.board.get_by_role("status")
    sitter.board.locator(".stage").focus()
    for key in ["ArrowUp"] + ["ArrowLeft"] * 4 + ["ArrowDown"] * 4:
        keyboard.press(key)
    for key, words in (
        ("ArrowUp", "a2: White pawn"),
        ("Enter", "Picked White pawn on a2."),
        ("ArrowUp", "a3: empty"),
        ("Enter", "Black to play"),
    ):
        keyboard.press(key)
        expect(spoken).to_contain_text(words, ignore_case=True)
    assert sitter.board.evaluate("b => b.arrows") == 0
    sitter.click("1|0")
    keyboard.press("ArrowUp")
    assert sitter.board.evaluate("b => b.arrows") == 1


def test_a_game_with_keys_takes_the_focus_only_if_asked_to(embed):
    sitter = embed(plyboard.BoardHost(SokobanGame()))
    expect(sitter.board.locator(".stage")).not_to_be_focused()
    game = SokobanGame()
    sitter = embed(plyboard.BoardHost(game), 'board.setAttribute("autofocus", "")')
    expect(sitter.board.locator(".stage")).to_be_focused()
    name = next(name for name, move in game.keys.items() if move in game.legal_moves())
    for _ in range(2):
        sitter.page.keyboard.press(f"Arrow{name.title()}")
        assert sitter.state()["view"]["plies"] == 1
        sitter.press("undo")


def test_a_page_brings_its_own_controls(embed):
    host, game = host_of("chess")
    script = 'for (const name of ["controls", "drag"]) board.setAttribute(name, "off");'
    sitter = embed(host, script)
    expect(sitter.board.locator('[data-id="undo"]')).to_be_hidden()
    assert (drag(sitter, "6|4", "4|4")["clicked"], game.history) == (["6|4"], ())
    sitter.board.evaluate("b => b.pick('4|4')")
    assert game.last_ply.text == "e4"


def test_each_checker_moves_and_sounds_once(embed):
    host, game = host_of("backgammon", "roll", "65", start="4HPwATDgc/ABMA", chance="manual")
    sitter = embed(host, WATCH, animated=True)
    back, bar_point, middle = coords(game, "24", "18", "13")
    start = sitter.state()["svg"]
    sitter.click(back, bar_point)
    assert sitter.board.evaluate("b => [b.heard, b.slid]") == [["clack"], [[bar_point, 1]]]
    assert sitter.press("undo")["svg"] == start
    assert drag(sitter, back, middle)["view"]["last_ply"]["move"] == "24/18/13"
    wait_until(sitter, "b.heard.length === 3")

    game.play("roll"), game.play("31")
    sitter.board.evaluate("async b => { await b.refresh(); b.heard = []; b.slid = []; }")
    (five,) = coords(game, "5")
    sitter.board.evaluate("b => b.play('8/5 6/5')")
    wait_until(sitter, "b.heard.length === 2")
    assert sitter.board.evaluate("b => [b.heard, b.slid]") == [["clack"] * 2, [[five, 1]] * 2]


def test_a_backgammon_turn_waits_to_be_confirmed(embed):
    host, game = host_of("backgammon", "roll", "65", start="4HPwATDgc/ABMA", chance="manual")
    sitter = embed(host, WATCH + 'board.setAttribute("confirm", "")')
    assert drag(sitter, *coords(game, "24", "13"))["is_whole"]
    wait_until(sitter, "b.heard.length === 2")
    assert sitter.press("move 24/18/13")["view"]["last_ply"]["move"] == "24/18/13"
    assert sitter.board.evaluate("b => [b.heard.length, b.slid]") == [2, []]


def test_the_ball_flies_and_a_goal_stays_in_view(embed):
    host, _ = host_of("chess_football", start=GOAL_IN_ONE, players={"black": "random"})
    script = """board.setAttribute("pause", "0"); board.times = [];
        board.addEventListener("move", () => board.times.push(performance.now()))"""
    sitter = embed(host, WATCH + script, animated=True)
    sitter.board.evaluate("b => b.play('E6>E2')")
    assert sitter.board.evaluate("b => b.slid") == [["ball", 1]]
    count_pieces = "b.shadowRoot.querySelectorAll('[data-item]').length"
    shoot = f"async b => {{ await b.undo(); await b.play('E6>E11'); return {count_pieces}; }}"
    assert sitter.board.evaluate(shoot) == 3
    wait_until(sitter, "b.times.length > 2")
    _, goal, kick_off, *_ = sitter.board.evaluate("b => b.times")
    assert kick_off - goal > 1000
    assert sitter.board.evaluate(f"b => {count_pieces}") > 3


def test_routes_chains_and_steps_through_the_list_slide(embed):
    sitter = embed(plyboard.BoardHost(TacticsGame()), WATCH, animated=True)
    sitter.click("3|0", "3|3")
    sitter.board.evaluate("async b => { await b.goTo(0); await b.goTo(1); }")
    assert sitter.board.evaluate("b => b.slid") == [["3|3", 3], ["3|0", 3], ["3|3", 3]]
    sitter.board.evaluate("b => b.remove()")

    host, game = host_of("checkers", start="W:W32:B28,18,1")
    sitter = embed(host, WATCH, animated=True)
    landings = coords(game, "23", "12")
    sitter.board.evaluate("b => b.play('32x12')")
    wait_until(sitter, "b.heard.length === 2")
    assert sitter.board.evaluate("b => b.slid") == [[coord, 1] for coord in landings]


def test_a_record_is_played_on_by_dragging(embed):
    _, game = host_of("chess", "e4", "e5")
    sitter = embed(plyboard.BoardHost(plyboard.Record.from_game(game, "pgn")), WATCH, animated=True)
    sitter.click("4|4")
    sitter.page.keyboard.press("ArrowRight")
    assert sitter.last_text() == "e4"
    assert drag(sitter, "1|2", "3|2")["view"]["last_ply"]["text"] == "c5"
    assert sitter.board.evaluate("b => b.slid") == [["4|4", 1]]


def test_cascades_move_and_sound_only_when_wanted(embed):
    sitter = embed(host_of("match3", seed=1)[0], WATCH + 'board.removeAttribute("sound")')
    for wanted in (False, True):
        sitter.make(sitter.state()["view"]["legal_moves"][0])
        assert ("<animate" in sitter.state()["svg"]) == wanted
        assert sitter.board.evaluate("b => [b.heard.length, b.slid]") == [wanted, []]
        sitter.page.emulate_media(reduced_motion="no-preference")
        sitter.board.evaluate("b => b.setAttribute('sound', '')")


def test_taikyoku_zooms_about_the_pointer_and_finds_its_pieces(embed):
    host, game = host_of("fairy_chess", variant="taikyoku")
    sitter = embed(host)
    page, stage = sitter.page, sitter.board.locator(".stage")
    square = sitter.board.locator('[data-coord="28|8"]')
    press = "(b, ids) => ids.forEach(id => b.shadowRoot.querySelector(`[data-id=${id}]`).click())"
    sitter.board.evaluate(press, ["zoomIn"] * 3 + ["zoomOut"] * 3)
    assert stage.evaluate("stage => stage.style.getPropertyValue('--zoom')") == "1"

    small, (x, y) = square.bounding_box(), sitter.centre("28|8")
    page.mouse.move(x, y)
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    expect(sitter.board.locator(".stage.zoomed")).to_be_visible()
    assert square.bounding_box()["width"] > 1.3 * small["width"]
    assert sitter.centre("28|8") == pytest.approx((x, y), abs=2)

    field = sitter.board.locator(".search input")
    field.fill("Lion")
    lions = {at for at, item in game.board.items() if item.name == "lion"}
    assert set(marked(sitter, "data-found")) == lions
    field.press("Enter")
    lion = sitter.board.locator('[data-found="current"]')
    expect(lion).to_be_in_viewport()
    assert "lion" in lion.text_content().lower()
    sitter.board.evaluate("b => { b.lang = 'ja'; return b.refresh(); }")
    field.fill("獅子")
    assert set(marked(sitter, "data-found")) == lions
