"""Reading, analysing and reviewing a game in a browser."""

from playwright.sync_api import expect

import plyboard
from plyboard import BoardHost, Record
from tests.apps.web.study.readers import SCHOLARS_MATE, Judge, record_of

ANNOTATED = f"""[White "<b>Ada</b>"] [Date "2001.??.??"]
1. e4! {{[%clk 0:03:00] {"A long comment. " * 60}}} e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6)
2. Nf3 $14 {{Short.}} Nc6 3. Bb5 a6 0-1"""
# Requests for analysis fail while `failing` is set, and are held while `holding` is.
GATED_ANALYSIS = """const send = board.send;
    Object.assign(window, { shown: board, asked: [], failing: false, holding: null });
    board.send = async (message) => {
      if (!["analyse", "review"].includes(message.type)) return send(message);
      if (failing) throw new TypeError("Failed to fetch");
      document.title = `asked ${asked.push(message.at)}`;
      await holding?.promise;
      return send(message);
    };"""


def part(sitter, selector):
    return sitter.board.locator(selector)


def button(sitter, name):
    return part(sitter, f'[data-id="{name}"]')


def current(sitter):
    sitter.state()
    return part(sitter, ".list [aria-current]").all_inner_texts()


def after_keys(sitter, *keys):
    for key in keys:
        sitter.page.keyboard.press(key)
    return current(sitter)


def judged(embed, shown):
    """A board whose analysis comes from a judge that no clock bounds."""
    sitter = embed(BoardHost(shown, players={"black": Judge()}, seconds=0), GATED_ANALYSIS)
    button(sitter, "judge").select_option("Judge")
    return sitter


def test_steps_stay_in_place_and_keep_the_move_in_view(embed):
    sitter = embed(BoardHost(record_of(ANNOTATED)))
    moves = part(sitter, '.turns [data-id^="ply "]')
    expect(moves).to_have_text(["e4!", "e5", "Nf3 ⩲", "Nc6", "Bb5", "a6"])
    expect(part(sitter, ".variation")).to_have_text(["1…c52.Nf3", "2.c3", "2…d6", "1…e6"])
    expect(part(sitter, ".list")).not_to_contain_text("%clk")
    expect(part(sitter, ".tags > *")).to_have_text(
        ["White", "<b>Ada</b>", "Date", "2001", "Result", "Black won · Resignation"]
    )
    moves.first.evaluate("first => (first.isKept = true)")
    box = button(sitter, "forward").bounding_box()
    sitter.page.mouse.click(box["x"] + 9, box["y"] + 9, click_count=6)
    assert (current(sitter), button(sitter, "forward").bounding_box()) == (["a6"], box)
    expect(moves.last).to_be_in_viewport()
    expect(part(sitter, ".status")).to_have_text("Black won · Resignation")
    assert moves.first.evaluate("first => first.isKept")
    assert sitter.page.evaluate("scrollY") == 0
    sitter.board.evaluate("b => { b.lang = 'ja'; }")
    expect(part(sitter, ".tags dt").last).to_have_text("結果")


def test_keys_walk_the_tree_but_leave_a_field_alone(embed):
    sitter = embed(BoardHost(record_of(ANNOTATED)))
    assert after_keys(sitter, "ArrowRight") == []
    sitter.board.evaluate("b => b.toggleAttribute('autofocus')")
    assert after_keys(sitter, "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown") == ["e6"]
    assert after_keys(sitter, "ArrowUp", "ArrowRight", "ArrowDown") == ["c3"]
    assert after_keys(sitter, "ArrowUp", "End") == ["d6"]
    assert (sitter.press("leave")["at"], after_keys(sitter, "ArrowLeft")) == (2, ["e4!"])
    part(sitter, ".choices input").focus()
    assert after_keys(sitter, "Home") == ["e4!"]


def test_a_variation_is_added_promoted_and_deleted_with_a_finger(embed_on_phone):
    sitter = embed_on_phone(BoardHost(record := record_of("1. e4 e5 0-1")))
    text = record.to_text()
    for coord in "6|3", "4|3", "1|3", "3|3":
        sitter.page.touchscreen.tap(*sitter.centre(coord))
        sitter.state()
    expect(part(sitter, ".variation")).to_have_text("1.d4d5")
    for name in "promote", "yes":
        button(sitter, name).tap()
    expect(part(sitter, ".variation")).to_have_text("1.e4e5")
    assert record.to_text().endswith("1. d4 (1. e4 e5) 1... d5 *\n")
    for name in "ply 3", "remove", "yes":
        button(sitter, name).tap()
        sitter.state()
    assert record.to_text() == text


def test_the_list_says_what_a_file_cannot_hold_or_play(embed):
    sitter = embed(BoardHost(Record.from_game(plyboard.new("chess"), "json")))
    sitter.click("6|4", "4|4")
    expect(part(sitter, ".line-note")).to_contain_text("This JSON file cannot hold these moves")
    sitter = embed(BoardHost(record_of("1. e4 e5 2. Ke3 Nc6 {Later} *")))
    expect(part(sitter, ".list .fault")).to_contain_text("line 1: game 1: Ke3 is illegal")
    expect(part(sitter, ".list .comment")).to_have_text("Later")


def test_the_analysis_follows_the_steps_and_survives_a_failure(embed):
    sitter = judged(embed, record := record_of(SCHOLARS_MATE))
    page = sitter.page
    page.evaluate("() => { holding = Promise.withResolvers(); }")
    sitter.press("analyse")
    expect(page).to_have_title("asked 1")
    for name in "last", "back":
        sitter.press(name)
    page.evaluate("() => { failing = true; holding.resolve(); }")
    expect(part(sitter, ".findings .error")).to_contain_text("does not answer")
    assert part(sitter, ".findings .line").count() == 0
    page.evaluate("() => { failing = false; }")
    plain = sitter.state()["svg"]
    sitter.press("analyse-again")
    expect(part(sitter, ".findings .line").first).to_have_text("1#1Qxf7#")
    expect(part(sitter, ".chance-bar")).to_have_attribute("aria-valuenow", "100")
    assert page.evaluate("asked") == [0, 6]
    page.wait_for_function("plain => shown.state.svg !== plain", arg=plain)
    sitter.press("analyse")
    page.wait_for_function("plain => shown.state.svg === plain", arg=plain)
    sitter.press("analyse")
    assert sitter.press("line 2 1")["in_line"]
    assert not sitter.press("keep")["in_line"]
    assert len(record.main_line()[5].children) == 2


def test_a_line_of_a_game_in_play_changes_nothing(embed):
    game = plyboard.new("chess", start="k7/8/1K6/8/8/8/8/7R w - - 0 1")
    sitter = judged(embed, game)
    sitter.press("analyse")
    assert sitter.press("line 1 1")["status"]["is_over"]
    assert button(sitter, "again").count() == 0
    sitter.click("7|7")
    expect(part(sitter, ".notice")).to_contain_text("suggested line")
    assert (sitter.press("back")["can_move"], game.history) == (True, ())
    expect(part(sitter, ".line-note")).to_be_hidden()


def test_a_review_can_be_stopped_and_marks_the_blunder(embed):
    sitter = judged(embed, record_of(SCHOLARS_MATE))
    sitter.page.evaluate("() => { holding = Promise.withResolvers(); }")
    sitter.press("review")
    expect(sitter.page).to_have_title("asked 1")
    button(sitter, "review").press("Enter")
    expect(button(sitter, "review")).to_have_text("Review")
    sitter.page.evaluate("holding.resolve()")
    expect(part(sitter, ".totals")).to_be_visible()
    assert sitter.page.evaluate("asked.length") == 1
    button(sitter, "review").dispatch_event("click")
    expect(button(sitter, "review")).to_have_attribute("aria-disabled", "true")
    assert (sitter.press("blunder black")["at"], current(sitter)) == (6, ["Nf6??"])
    better = sitter.press("better 6")
    assert (better["in_line"], better["at"], better["view"]["plies"]) == (True, 5, 6)
    graph = part(sitter, ".graph")
    graph.click(position={"x": graph.bounding_box()["width"] * 2 / 7, "y": 20})
    assert (current(sitter), sitter.state()["in_line"]) == (["e5"], False)
